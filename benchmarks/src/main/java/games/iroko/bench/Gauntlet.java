package games.iroko.bench;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.solver.Result;
import games.iroko.solver.Solver;
import games.iroko.solver.TableFolder;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;

/**
 * Plays {@code perfect} from the standard start, in both seats, against strong players who now and
 * then move at random. Fails if a match ends worse than any result that it had proven.
 */
public final class Gauntlet {
  private static final Whyo GAME = Whyo.game("whyo");
  private static final List<String> OPPONENTS =
      List.of(
          "expert:positions=20000",
          "expert:positions=200000",
          "expert",
          "perfect:positions=20000",
          "perfect:positions=500000");

  /** In the first moves of a match, an opponent plays at random one time in this many. */
  private static final int WHIM = 8;

  private static final int OPENING = 80;

  private final Player<View> perfect = Player.named(GAME, "perfect");
  private final List<Player<View>> opponents =
      OPPONENTS.stream().map(name -> Player.named(GAME, name)).toList();
  private final List<Double> seconds = Collections.synchronizedList(new ArrayList<>());
  private final Map<String, Integer> notes = new ConcurrentSkipListMap<>();
  private final Map<String, Integer> results = new ConcurrentSkipListMap<>();
  private final Set<List<Move>> distinct = ConcurrentHashMap.newKeySet();

  private Gauntlet() {}

  /** Takes the numbers of the first match and of the one after the last, or plays 300. */
  public static void main(String[] args) {
    TableFolder.usual().build(Solver.usualCounters());
    Gauntlet gauntlet = new Gauntlet();
    IntStream matches =
        args.length == 2
            ? IntStream.range(Integer.parseInt(args[0]), Integer.parseInt(args[1]))
            : IntStream.range(0, 300);
    matches.parallel().forEach(gauntlet::play);
    List<Double> times = gauntlet.seconds.stream().sorted().toList();
    System.out.println(gauntlet.distinct.size() + " distinct matches: " + gauntlet.results);
    System.out.println("Decisions: " + gauntlet.notes);
    System.out.printf(
        Locale.ROOT,
        "%d of %d moves took over a second, and the slowest %.1f s%n",
        times.stream().filter(time -> time > 1).count(),
        times.size(),
        times.get(times.size() - 1));
  }

  private void play(int number) {
    int seat = number % 2;
    Agent<View> agent = perfect.newAgent();
    Player<View> opponent = opponents.get(number / 2 % opponents.size());
    Agent<View> rival = opponent.newAgent();
    Dice dice = Dice.seeded(number);
    Match<WhyoView> match = Match.start(GAME, Chance.seeded(number));
    Result proven = Result.DRAW;
    while (!match.state().isOver()) {
      if (match.state().turn() == seat) {
        long started = System.nanoTime();
        Decision decision = match.ask(agent, number);
        seconds.add((double) (System.nanoTime() - started) / 1e9);
        String note = decision.note().orElseThrow().code();
        notes.merge(note, 1, Integer::sum);
        proven = note.equals("proven-win") ? Result.WIN : proven;
        match = match.play(decision.move());
      } else {
        boolean whim = match.length() < OPENING && dice.below(WHIM) == 0;
        match = match.play(match.ask(whim ? Player.random().newAgent() : rival, number).move());
      }
    }
    Simulator end = match.state().simulator();
    Result result = Result.values()[1 + end.rank(1 - seat) - end.rank(seat)];
    if (result.compareTo(proven) < 0) {
      throw new IllegalStateException(
          "a proven " + proven + " was a " + result + ":\n" + match.toRecord());
    }
    distinct.add(match.moves());
    results.merge(result + " against " + opponent, 1, Integer::sum);
  }
}
