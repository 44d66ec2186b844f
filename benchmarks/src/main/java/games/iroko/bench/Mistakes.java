package games.iroko.bench;

import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.solver.Layer;
import games.iroko.solver.Solver;
import games.iroko.solver.TableFolder;
import games.iroko.solver.Tables;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/** Prints how often {@code expert} keeps the value, for each size of the tables that there are. */
public final class Mistakes {
  private static final int POSITIONS = 200;
  private static final Whyo GAME = Whyo.game("whyo");

  private Mistakes() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    TableFolder.usual().build(Solver.usualCounters());
    Tables tables = TableFolder.usual().open();
    Player<View> expert = Player.named(GAME, "expert");
    System.out.println(
        "| Counters | `expert` keeps the value | A random move does |\n|---|---|---|");
    for (int counters = 4; counters <= tables.counters(); counters += 4) {
      int size = counters;
      List<WhyoState> positions =
          LongStream.iterate(0, seed -> seed + 1)
              .mapToObj(seed -> choice(tables, size, seed))
              .flatMap(Optional::stream)
              .limit(POSITIONS)
              .toList();
      long kept =
          positions.parallelStream()
              .filter(state -> best(tables, state).contains(ask(expert, state, Dice.seeded(1))))
              .count();
      double luck =
          positions.stream()
              .mapToDouble(state -> (double) best(tables, state).size() / state.legalMoves().size())
              .sum();
      System.out.printf(
          Locale.ROOT,
          "| %d | %.1f%% | %.0f%% |%n",
          counters,
          100.0 * kept / POSITIONS,
          100 * luck / POSITIONS);
    }
  }

  /** From a match of {@code medium} players, one position of that size in which a move can err. */
  private static Optional<WhyoState> choice(Tables tables, int counters, long seed) {
    Player<View> medium = Player.named(GAME, "medium");
    Dice dice = Dice.seeded(seed);
    List<WhyoState> found = new ArrayList<>();
    for (WhyoState state = GAME.start();
        !state.isOver();
        state = state.play(ask(medium, state, dice))) {
      if (Layer.of(state).counters() == counters
          && best(tables, state).size() < state.legalMoves().size()) {
        found.add(state);
      }
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(dice.below(found.size())));
  }

  private static List<Move> best(Tables tables, WhyoState state) {
    int value = tables.value(state);
    return tables.moveValues(state).entrySet().stream()
        .filter(move -> move.getValue() == value)
        .<Move>map(Map.Entry::getKey)
        .toList();
  }

  private static Move ask(Player<View> player, WhyoState state, Dice dice) {
    return player.newAgent().decide(Turn.of(state.view(state.turn()), List.of(), dice)).move();
  }
}
