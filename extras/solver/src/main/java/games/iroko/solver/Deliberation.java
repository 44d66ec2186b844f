package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses moves above the tables. It first proves the best result that it can, and then takes,
 * among the moves that it can prove to keep that result, the one that searches best.
 */
final class Deliberation {
  /** The short search goes one move deeper until it has sown this many. */
  private static final long GUESSING = 60_000;

  /** A move that searches better than a safe one gets this fraction of the budget to be proved. */
  private static final int RIVAL_SHARE = 60;

  /** A result that is known to be there is worth this many budgets. */
  private static final int PERSISTENCE = 100;

  private final Tables tables;
  private final Prover prover;
  private final Lookahead lookahead;

  /**
   * A near hole, and bounds on the spot's value of which the lower holds for that move.
   *
   * @param guesses by near hole, best first, the short search's final lead in counters
   */
  record Choice(int hole, Range range, Map<Integer, Integer> guesses) {}

  Deliberation(Tables tables, Lemmas lemmas) {
    this.tables = tables;
    prover = new Prover(tables, lemmas);
    lookahead = new Lookahead(tables);
  }

  long positions() {
    return prover.positions() + lookahead.positions;
  }

  /**
   * Chooses within about that many positions.
   *
   * @param held a result that the mover is known to have, and must not let go
   */
  Choice choose(
      Spot spot,
      NeededLeads stakes,
      Book.@Nullable Entry booked,
      Result held,
      long budget,
      BooleanSupplier signal) {
    Map<Integer, Integer> guesses = guess(spot, Math.min(budget, GUESSING));
    Inquiry whole =
        new Inquiry(spot, tables, booked == null ? Range.ANY : booked.range(), stakes::turnsOn);
    whole.pursue(prover, budget, signal);
    whole.pursue(
        prover,
        PERSISTENCE * budget,
        () -> stakes.atLeast(whole.range()).compareTo(held) >= 0 || signal.getAsBoolean());
    int goal = stakes.needs(stakes.atLeast(whole.range()));
    if (booked != null && booked.range().low() >= goal) {
      return new Choice(
          booked.hole(), new Range(booked.range().low(), whole.range().high()), guesses);
    }
    Map<Integer, Inquiry> moves = new LinkedHashMap<>();
    for (int hole : guesses.keySet()) {
      moves.put(hole, new Inquiry(spot.after(hole), tables, Range.ANY, cut -> cut == 1 - goal));
    }
    int hole = safest(moves, goal, budget, signal);
    int low = requireNonNull(moves.get(hole)).range().opposite().low();
    return new Choice(hole, new Range(low, whole.range().high()), guesses);
  }

  /** The first move that is proved to keep the goal, or else the first that is not refuted. */
  private int safest(Map<Integer, Inquiry> moves, int goal, long budget, BooleanSupplier signal) {
    // The proof of the spot has left one move's among the lemmas, unless they have forgotten it.
    for (long share = budget / RIVAL_SHARE + 1; share <= PERSISTENCE * budget; share *= 4) {
      for (Map.Entry<Integer, Inquiry> move : moves.entrySet()) {
        Inquiry after = move.getValue();
        after.other.recall(prover);
        after.pursue(prover, share, signal);
        if (after.range().opposite().low() >= goal) {
          return move.getKey();
        }
      }
    }
    return moves.keySet().stream()
        .max(Comparator.comparing(hole -> requireNonNull(moves.get(hole)).isOpen()))
        .orElseThrow();
  }

  private Map<Integer, Integer> guess(Spot spot, long budget) {
    long end = lookahead.positions + budget;
    int[] scores = new int[Standard.HOLES];
    for (int depth = 0; depth < Lookahead.DEEPEST && lookahead.positions < end; depth++) {
      for (int hole : spot.moves()) {
        scores[hole] = -score(spot.after(hole), depth);
      }
    }
    Map<Integer, Integer> guesses = new LinkedHashMap<>();
    spot.moves().stream()
        .sorted(Comparator.comparingInt(hole -> -scores[hole]))
        .forEach(hole -> guesses.put(hole, 4 * Math.round((float) scores[hole] / Lookahead.FOUR)));
    return guesses;
  }

  private int score(Spot spot, int depth) {
    Range plain = spot.range(tables);
    if (plain.low() == plain.high()) {
      return Lookahead.FOUR * plain.low();
    }
    int wide = Lookahead.INFINITY;
    return Lookahead.FOUR * spot.lead()
        + lookahead.score(
            spot.near(), spot.far(), spot.holes(), spot.fours(), depth, -wide, wide, 0);
  }
}
