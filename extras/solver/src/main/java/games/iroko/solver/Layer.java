package games.iroko.solver;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Checks;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.stream.IntStream;

/**
 * All boards with one number of counters, with or without the extra hole, and a dense index of
 * them. Immutable. Boards are seen from the mover's side; stores and quiet moves are no part of
 * them. With the extra hole each stands twice: the mover owns it in the first half of the index.
 */
public final class Layer {
  final int fours;
  private final boolean extra;

  private Layer(int fours, boolean extra) {
    this.fours = fours;
    this.extra = extra;
  }

  /**
   * The layer with that many counters on the board.
   *
   * @throws BadInputException unless they are a multiple of four, from 4 to 48
   */
  public static Layer of(int counters, boolean extraHole) {
    if (counters < 4 || counters > 4 * Standard.FOURS || counters % 4 != 0) {
      throw new BadInputException(
          "counters must be a multiple of four from 4 to 48, not " + counters);
    }
    return new Layer(counters / 4, extraHole);
  }

  /** The layer of an unfinished position. */
  public static Layer of(WhyoState position) {
    RoundHandle round = Standard.roundOf(position);
    return new Layer(Boards.fours(round.near(), round.far()), round.holes() != Standard.ROW);
  }

  /** The counters on each board. */
  public int counters() {
    return 4 * fours;
  }

  /** Whether one seat owns seven holes. */
  public boolean hasExtraHole() {
    return extra;
  }

  /** The number of indexes. */
  public long size() {
    return sides() * Boards.count(fours);
  }

  /**
   * The index of a position, from 0 to below {@link #size()}.
   *
   * @throws BadInputException if it is in another layer
   */
  public long indexOf(WhyoState position) {
    if (!of(position).equals(this)) {
      throw new BadInputException("the position has " + of(position) + ", not " + this);
    }
    RoundHandle round = Standard.roundOf(position);
    return side(round.holes()) * Boards.count(fours) + Boards.index(round.near(), round.far());
  }

  /** A new array of the counters in the twelve holes at an index, from the mover's row on. */
  public int[] holes(long index) {
    Checks.within("index", index, 0, size() - 1);
    Boards board = new Boards(fours, index % Boards.count(fours));
    return IntStream.range(0, Standard.HOLES).map(board::counters).toArray();
  }

  /** How many times each board stands in the index. */
  int sides() {
    return extra ? 2 : 1;
  }

  int moversHoles(int side) {
    return extra ? 7 - 2 * side : Standard.ROW;
  }

  static int side(int moversHoles) {
    return moversHoles < Standard.ROW ? 1 : 0;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Layer that && fours == that.fours && extra == that.extra;
  }

  @Override
  public int hashCode() {
    return 2 * fours + sides();
  }

  @Override
  public String toString() {
    return counters() + (extra ? " counters with the extra hole" : " counters");
  }
}
