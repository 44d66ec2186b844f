package games.iroko.bench;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.solver.Layer;
import games.iroko.solver.Solver;
import games.iroko.solver.TableFolder;
import games.iroko.solver.Tables;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * Holds {@code expert}, the hint and the review to the tables, at each size that those have. The
 * players do not read the tables.
 */
public final class Mistakes {
  private static final Whyo GAME = Whyo.game("whyo");

  private final Tables tables;

  private Mistakes(Tables tables) {
    this.tables = tables;
  }

  /** Takes the positions of each size for {@code expert} (1,000), and for the review (300). */
  public static void main(String[] args) {
    int played = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
    int reviewed = args.length > 1 ? Integer.parseInt(args[1]) : 300;
    TableFolder.usual().build(Solver.usualCounters());
    Mistakes mistakes = new Mistakes(TableFolder.usual().open());
    for (int counters = 4; counters <= mistakes.tables.counters(); counters += 4) {
      int size = counters;
      List<WhyoState> positions =
          LongStream.iterate(0, seed -> seed + 1)
              .mapToObj(seed -> mistakes.choice(size, seed))
              .flatMap(Optional::stream)
              .limit(Math.max(played, reviewed))
              .toList();
      System.out.println(counters + " counters");
      mistakes.ofExpert(positions.subList(0, played));
      mistakes.ofReview(positions.subList(0, reviewed));
    }
  }

  private void ofExpert(List<WhyoState> positions) {
    Player<View> expert = Player.named(GAME, "expert");
    List<WhyoState> erred =
        positions.stream()
            .filter(state -> !moves(state, true).contains(ask(expert, state, Dice.seeded(1))))
            .toList();
    Predicate<WhyoState> kept = state -> !erred.contains(state);
    print("expert keeps the value", positions, kept);
    print(
        "  with the extra hole",
        positions.stream().filter(state -> Layer.of(state).hasExtraHole()).toList(),
        kept);
    Dice dice = Dice.seeded(1);
    print(
        "a random move does",
        positions,
        state -> moves(state, true).contains(any(state.legalMoves(), dice)));
  }

  private void ofReview(List<WhyoState> positions) {
    Dice dice = Dice.seeded(1);
    print(
        "a good move is blamed", positions, state -> blames(state, any(moves(state, true), dice)));
    print(
        "a bad move is blamed", positions, state -> blames(state, any(moves(state, false), dice)));
    double squares = positions.stream().mapToDouble(this::squaredError).average().orElse(0);
    System.out.printf(Locale.ROOT, "  the hint's error: %.1f counters%n", Math.sqrt(squares));
  }

  /** The mean square of how far the hint misjudges each other move's loss against its own. */
  private double squaredError(WhyoState state) {
    Map<Hole, Integer> values = tables.moveValues(state);
    List<Decision.Candidate> ranked = Analysis.of(match(state)).ranked();
    double[] errors =
        ranked.stream()
            .mapToDouble(each -> each.score() - values.getOrDefault((Hole) each.move(), 0))
            .toArray();
    double squares = 0;
    for (double error : errors) {
      squares += (error - errors[0]) * (error - errors[0]);
    }
    return squares / (errors.length - 1);
  }

  private static boolean blames(WhyoState state, Move move) {
    return Review.of(match(state).play(move), state.turn()).moves().get(0).isMistake();
  }

  private static Match<?> match(WhyoState state) {
    return Match.start(GAME, state.toString(), Chance.seeded(0));
  }

  private static void print(String what, List<WhyoState> positions, Predicate<WhyoState> holds) {
    double percent = 100.0 * (double) positions.stream().filter(holds).count() / positions.size();
    System.out.printf(Locale.ROOT, "  %s: %.1f%% of %d%n", what, percent, positions.size());
  }

  /** From a match of {@code medium} players, one position of that size in which a move can err. */
  private Optional<WhyoState> choice(int counters, long seed) {
    Player<View> medium = Player.named(GAME, "medium");
    Dice dice = Dice.seeded(seed);
    List<WhyoState> found = new ArrayList<>();
    for (WhyoState state = GAME.start();
        !state.isOver();
        state = state.play(ask(medium, state, dice))) {
      if (Layer.of(state).counters() == counters && !moves(state, false).isEmpty()) {
        found.add(state);
      }
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(any(found, dice));
  }

  /** The moves that keep the value, or those that do not. */
  private List<Move> moves(WhyoState state, boolean keeping) {
    int value = tables.value(state);
    return tables.moveValues(state).entrySet().stream()
        .filter(move -> (move.getValue() == value) == keeping)
        .<Move>map(Map.Entry::getKey)
        .toList();
  }

  private static <T> T any(List<T> items, Dice dice) {
    return items.get(dice.below(items.size()));
  }

  private static Move ask(Player<View> player, WhyoState state, Dice dice) {
    return player.newAgent().decide(Turn.of(state.view(state.turn()), List.of(), dice)).move();
  }
}
