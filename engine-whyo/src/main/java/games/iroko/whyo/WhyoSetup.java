package games.iroko.whyo;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.util.function.Consumer;

/**
 * The parts of a position of Whyo, from {@link Whyo#setUp()}. Immutable. Parts that are not given
 * are as at the start, and {@link #build()} checks that they fit together.
 *
 * <pre>{@code
 * var state = game.setUp().withHoles(0, 0, 0, 1, 0, 1, 3, 1, 1, 1, 0, 0).withStores(20, 20).build();
 * }</pre>
 */
public final class WhyoSetup {
  /** All but the holes, which can be laid out only once the turn is known. */
  private final Board parts;

  private final int[] holes;

  WhyoSetup(Board start) {
    this(start, BoardText.holes(start).stream().mapToInt(Integer::intValue).toArray());
  }

  private WhyoSetup(Board parts, int[] holes) {
    this.parts = parts;
    this.holes = holes;
  }

  private WhyoSetup with(Consumer<Board> change) {
    Board changed = parts.copy();
    change.accept(changed);
    return new WhyoSetup(changed, holes);
  }

  private static int pair(String name, int first, int second, int most) {
    return Pair.of(
        (int) Checks.within("each of " + name, first, 0, most),
        (int) Checks.within("each of " + name, second, 0, most));
  }

  /** With these counters in holes a to l. */
  @CheckReturnValue
  public WhyoSetup withHoles(int... counters) {
    if (counters.length != Rows.HOLES) {
      throw new BadInputException("holes needs 12 numbers, not " + counters.length);
    }
    for (int count : counters) {
      Checks.within("each of holes", count, 0, Rows.COUNTERS);
    }
    return new WhyoSetup(parts, counters.clone());
  }

  /** With what seats 0 and 1 have taken in this round. */
  @CheckReturnValue
  public WhyoSetup withStores(int first, int second) {
    return with(board -> board.stores = pair("stores", first, second, Rows.COUNTERS));
  }

  /** With that seat to move, or -1 for a finished match. */
  @CheckReturnValue
  public WhyoSetup withTurn(int seat) {
    return with(board -> board.turn = (int) Checks.within("turn", seat, -1, 1));
  }

  /** In the round of that number, from 1. */
  @CheckReturnValue
  public WhyoSetup withRound(int number) {
    return with(board -> board.round = (byte) Checks.within("round", number, 1, board.game.rounds));
  }

  /** With the extra hole owned by that seat, or by nobody for -1. */
  @CheckReturnValue
  public WhyoSetup withExtraHoleFor(int seat) {
    return with(board -> board.extra = (byte) Checks.within("extra", seat, -1, 1));
  }

  /** With that many moves since the last take. */
  @CheckReturnValue
  public WhyoSetup withQuietMoves(int moves) {
    return with(
        board -> board.quiet = (int) Checks.within("quiet", moves, 0, board.game.quietLimit));
  }

  /** With the finished rounds that seats 0 and 1 have won. */
  @CheckReturnValue
  public WhyoSetup withRoundsWon(int first, int second) {
    return with(board -> board.wins = pair("wins", first, second, board.game.rounds));
  }

  /** With the counters of seats 0 and 1 over all finished rounds. */
  @CheckReturnValue
  public WhyoSetup withScores(int first, int second) {
    return with(
        board -> board.totals = pair("totals", first, second, Rows.COUNTERS * board.game.rounds));
  }

  /**
   * The position.
   *
   * @throws BadInputException if the parts contradict each other or the rules
   */
  public WhyoState build() {
    return new WhyoState(BoardCheck.filled(parts.copy(), holes), -1);
  }
}
