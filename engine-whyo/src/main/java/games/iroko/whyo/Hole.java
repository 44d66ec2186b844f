package games.iroko.whyo;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.List;

/**
 * A hole of the board, and the move that sows from it. Sowing runs from a to l and round again.
 *
 * <pre>
 * seat 1    l  k  j  i  h  g
 * seat 0    a  b  c  d  e  f
 * </pre>
 */
public enum Hole implements Move {
  /** Seat 0's first hole, and seat 1's extra hole. */
  A,
  /** Seat 0's second hole. */
  B,
  /** Seat 0's third hole. */
  C,
  /** Seat 0's fourth hole. */
  D,
  /** Seat 0's fifth hole. */
  E,
  /** Seat 0's last hole. */
  F,
  /** Seat 1's first hole, and seat 0's extra hole. */
  G,
  /** Seat 1's second hole. */
  H,
  /** Seat 1's third hole. */
  I,
  /** Seat 1's fourth hole. */
  J,
  /** Seat 1's fifth hole. */
  K,
  /** Seat 1's last hole. */
  L;

  static final List<Hole> ALL = List.of(values());

  static Hole parse(String text) {
    try {
      return Checks.constant(String.join(" ", Text.words(text)), values(), "a hole");
    } catch (BadInputException e) {
      throw new BadInputException(Message.of("not-a-move", e.message().toString(), "text", text));
    }
  }

  /** The hole into which sowing goes next. */
  public Hole next() {
    return ALL.get((ordinal() + 1) % ALL.size());
  }

  @Override
  public int id() {
    return ordinal();
  }

  @Override
  public String label() {
    return "Hole " + this;
  }

  @Override
  public String toString() {
    return Text.word(this);
  }
}
