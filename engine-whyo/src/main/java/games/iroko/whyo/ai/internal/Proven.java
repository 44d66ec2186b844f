package games.iroko.whyo.ai.internal;

import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;

/**
 * What the solver has proven and is small enough to ship: the value of every board of up to eight
 * counters, and of every position one or two moves into a round with no extra hole. A <em>gain</em>
 * is the mover's lead in the counters still on the board, under best play.
 *
 * <p>The data are constants of generated classes, which load anywhere that a class does.
 */
public final class Proven {
  /** What a value is, as the label of a decision's scores. */
  public static final Message VALUE =
      Message.of("round-lead", "The lead in counters at the end of this round.");

  /** The gain of a position that is not proven. */
  public static final int UNKNOWN = Integer.MIN_VALUE;

  /** The most fours on a board whose gain is shipped. */
  public static final int FOURS = 2;

  /** The moves that a gain needs are kept rounded up to this, which takes a third less room. */
  public static final int STRETCH = 12;

  /**
   * On so small a board, one side gains all or neither gains anything. A board's code is this
   * number for no gain. It is more or less by the stretches that the mover or the other seat needs.
   */
  public static final int EVEN = 3;

  /** The number of codes. A letter of the data is this one, plus two codes in this base. */
  public static final int CODES = 2 * EVEN + 1;

  /** The letter of two codes of 0. */
  public static final char FIRST_LETTER = '(';

  private static final int QUIET_LIMIT = WhyoRules.standard().quietLimit();
  private static final int SMALLEST_BOARDS = (int) Boards.count(1);

  private Proven() {}

  /** Whether the solver's results hold in a game: standard Whyo, with any number of rounds. */
  public static boolean holdsIn(Game<?> game) {
    return game instanceof Whyo whyo
        && whyo.rules().equals(WhyoRules.standard().withRounds(whyo.rules().rounds()));
  }

  /**
   * For a board of one or two fours: how many stretches of quiet moves, at most, the winner of its
   * counters needs to take the next. Negative if that is not the mover, and 0 if they are shared.
   */
  public static int stretches(RoundHandle round) {
    int board =
        (int) Boards.index(round.near(), round.far())
            + (Boards.fours(round.near(), round.far()) == 1 ? 0 : SMALLEST_BOARDS);
    int twoCodes = EndingData.BY_HOLES[round.holes() - 5].charAt(board / 2) - FIRST_LETTER;
    return (board % 2 == 0 ? twoCodes % CODES : twoCodes / CODES) - EVEN;
  }

  /** The gain of a board of one or two fours, unless the quiet limit is near enough to matter. */
  public static int ending(RoundHandle round) {
    int stretches = stretches(round);
    return STRETCH * Math.abs(stretches) > QUIET_LIMIT - round.quietMoves()
        ? UNKNOWN
        : Integer.signum(stretches) * 4 * Boards.fours(round.near(), round.far());
  }

  /** The gain of a position, if it is one of those just after the start of a round. */
  public static int opening(RoundHandle round) {
    for (long[] row : OpeningData.ROWS) {
      if (row[0] == round.near()
          && row[1] == round.far()
          && row[2] == round.quietMoves()
          && round.holes() == 6) {
        return (int) row[3];
      }
    }
    return UNKNOWN;
  }
}
