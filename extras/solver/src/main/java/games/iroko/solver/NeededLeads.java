package games.iroko.solver;

import games.iroko.whyo.WhyoState;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * The leads that this round must end with, in fours, to decide the match. A lead is one side's
 * store less the other's. Where no lead is known to be enough, the number is larger than the board
 * can give.
 *
 * @param draw the least lead with which the mover is sure of at least a drawn match
 * @param win the least lead with which the mover is sure to win it
 * @param othersDraw the same as {@code draw}, for the other side and its own lead
 * @param othersWin the same as {@code win}, for the other side and its own lead
 */
record NeededLeads(int draw, int win, int othersDraw, int othersWin) {
  /** Those of a round between equals that decides the match. */
  static final NeededLeads LEVEL = new NeededLeads(0, 1, 0, 1);

  /**
   * The leads that are needed in a position.
   *
   * @param starts for a whole round whose first mover owns that many holes, the proven bounds on
   *     that mover's lead
   */
  static NeededLeads of(WhyoState state, IntFunction<Range> starts) {
    int seat = state.turn();
    int wins = state.roundsWon(seat) - state.roundsWon(1 - seat);
    int counters = state.score(seat) - state.score(1 - seat);
    int rounds = state.game().rules().rounds() - state.round() + 1;
    Standing mover = new Standing(wins, counters, rounds, Standard.ROW);
    Standing other = new Standing(-wins, -counters, rounds, Standard.ROW);
    Ambition draw = new Ambition(Result.DRAW, starts);
    Ambition win = new Ambition(Result.WIN, starts);
    return new NeededLeads(
        draw.needs(mover), win.needs(mover), draw.needs(other), win.needs(other));
  }

  /** The result that the mover is sure of. */
  Result atLeast(Range lead) {
    return lead.low() >= win ? Result.WIN : lead.low() >= draw ? Result.DRAW : Result.LOSS;
  }

  /** The result that the other side can hold the mover to. */
  Result atMost(Range lead) {
    return new NeededLeads(othersDraw, othersWin, draw, win).atLeast(lead.opposite()).opposite();
  }

  /** The lead that the mover needs for a result. */
  int needs(Result result) {
    return switch (result) {
      case WIN -> win;
      case DRAW -> draw;
      case LOSS -> -Standard.FOURS;
    };
  }

  /** Whether the match's result depends on the mover reaching this lead, and not one less. */
  boolean turnsOn(int goal) {
    return goal == draw || goal == win || goal == 1 - othersDraw || goal == 1 - othersWin;
  }

  /** One side's lead in rounds and counters, with the rounds to play and its holes in the next. */
  private record Standing(int wins, int counters, int rounds, int holes) {
    Standing after(int lead) {
      int won = Integer.signum(lead);
      return new Standing(wins + won, counters + 4 * lead, rounds - 1, Standard.ROW + won);
    }
  }

  /** Works out where a side is sure of a result, whoever begins each later round. */
  private static final class Ambition {
    private final int margin;
    private final IntFunction<Range> starts;
    private final Map<Standing, Boolean> secure = new HashMap<>();

    Ambition(Result result, IntFunction<Range> starts) {
      this.margin = result == Result.WIN ? 1 : 0;
      this.starts = starts;
    }

    /** The least lead in this round such that it, and every larger one, secures the result. */
    int needs(Standing standing) {
      int lead = Standard.FOURS;
      while (lead >= -Standard.FOURS && isSecure(standing.after(lead))) {
        lead--;
      }
      return lead + 1;
    }

    private boolean isSecure(Standing standing) {
      if (standing.rounds == 0 || Math.abs(standing.wins) > standing.rounds) {
        return (standing.wins != 0 ? standing.wins : standing.counters) >= margin;
      }
      Boolean known = secure.get(standing);
      if (known == null) {
        int first = starts.apply(standing.holes).low();
        int second = starts.apply(Standard.HOLES - standing.holes).opposite().low();
        int floor = Math.min(first, second);
        // More counters never hurt, so the least of each of a loss, a tie and a win stands for all.
        known =
            isSecure(standing.after(floor))
                && isSecure(standing.after(Math.max(floor, 0)))
                && isSecure(standing.after(Math.max(floor, 1)));
        secure.put(standing, known);
      }
      return known;
    }
  }
}
