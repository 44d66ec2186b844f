package games.iroko.core;

import games.iroko.core.spi.Data;
import games.iroko.core.spi.DataWriter;
import games.iroko.core.spi.Pen;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What one seat knows: an immutable value with no state, seed or hidden card in it. Its {@code
 * toString()} is safe to send to that seat's client, which reads it with {@link Games#parseView}.
 */
public interface View {
  /** The seat of someone who only watches. */
  int SPECTATOR = -1;

  /** The game being played. */
  Game<?> game();

  /** Whose view this is, or {@link #SPECTATOR}. */
  int seat();

  /** The seat to move, or -1 once the game is over. */
  int turn();

  /** Whether the game has ended. */
  boolean isOver();

  /** This seat's legal moves in order of action id: empty when it is not its turn. */
  List<? extends Move> legalMoves();

  /** The rule that this seat would break with the move, or empty if it is legal. */
  Optional<Violation> check(Move move);

  /**
   * How the game ended.
   *
   * @throws IllegalStateException if it is not over
   */
  Outcome outcome();

  /** A new array of {@link Game#observationSize()} numbers that describe this view. */
  float[] observation();

  /** Lines of text that draw this view in a fixed-width font. By default, its text. */
  default List<String> picture() {
    return List.of(toString());
  }

  /**
   * The picture with a pen's names and styles. By default, {@link #picture()} made safe to print.
   */
  default List<String> picture(Pen pen) {
    return picture().stream().map(Text::printable).collect(Collectors.toList());
  }

  /** A state that agrees with this view, uniform over what is hidden, with a chance of its own. */
  State<?> sample(Dice dice);

  /**
   * Like {@link #sample}, into a simulator of the same game and rules.
   *
   * @throws BadInputException if it is plainly of others
   */
  default void sampleInto(Simulator simulator, Dice dice) {
    Simulator own = sample(dice).simulator();
    if (!own.getClass().equals(simulator.getClass()) || own.seats() != simulator.seats()) {
      throw new BadInputException("a view of '" + game() + "' needs a simulator of the same rules");
    }
    own.copyInto(simulator);
  }

  /**
   * This view as new plain data, which any JSON library can write: all that a client needs to draw
   * the table and offer the legal moves.
   */
  default Map<String, Object> data() {
    return Data.written(out -> out.startOf(this));
  }

  /** Writes the same data piece by piece, which a game may do faster than by way of the maps. */
  default void write(DataWriter out) {
    out.whole("", data());
  }
}
