package games.iroko.core;

import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * One thing that a move did. Its {@code toString()} is the text that {@link Game#parseEvent} reads.
 */
public interface Event {
  /** What happened. Later releases add kinds, so a switch on this needs a default branch. */
  Enum<?> kind();

  /** A plain sentence that calls each seat by the given name. "You" fits as well as "Ada". */
  String sentence(IntFunction<String> names);

  /** A plain sentence, such as "Seat 1 played circle-7." */
  default String sentence() {
    return sentence(seat -> "Seat " + seat);
  }

  /**
   * The sentence for a player who never types a move: "the 7 of circles" stands for {@code
   * circle-7}. By default, the sentence itself.
   */
  default String spoken(IntFunction<String> names) {
    return sentence(names);
  }

  /**
   * The seat to move once the whole move that caused this event is over, or -1 if the game is. An
   * event's text does not hold it, so it is empty for one that was read from text.
   */
  default OptionalInt turn() {
    return OptionalInt.empty();
  }

  /**
   * The fields of its text that this release does not know, as a later server may send them. An
   * unknown kind stands here under {@code kind}, and {@link #kind()} is then named {@code UNKNOWN}.
   */
  default Map<String, String> unknown() {
    return Map.of();
  }

  /**
   * This event as new plain data, which any JSON library can write. It has at least {@code kind},
   * {@code text} and {@code sentence}.
   */
  default Map<String, Object> data() {
    return Data.of(
        "kind", unknown().getOrDefault("kind", Text.word(kind())),
        "turn", turn(),
        "text", toString(),
        "sentence", sentence(),
        "unknown", Optional.of(unknown()).filter(fields -> !fields.isEmpty()));
  }
}
