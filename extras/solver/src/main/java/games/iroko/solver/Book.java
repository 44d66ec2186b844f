package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import games.iroko.core.spi.Text;
import games.iroko.whyo.internal.Boards;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Spots near the start that take long to prove, each with its bounds and a move that keeps the
 * lower one. The text has a line for each, in counters and from the mover's side.
 */
final class Book {
  private static final String HEADER =
      "# Made by: ./iroko solve whyo --book FILE\n# board holes lead quiet move low high\n";

  /** A near hole, and bounds on the spot's value of which the lower holds for that move. */
  record Entry(int hole, Range range) {}

  private final Map<Spot, Entry> entries;

  Book(Map<Spot, Entry> entries) {
    this.entries = new LinkedHashMap<>(entries);
  }

  /** Read on first use. */
  private static final class Shipped {
    static final Book BOOK = read();

    private static Book read() {
      try (InputStream in = requireNonNull(Book.class.getResourceAsStream("book.txt"))) {
        return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException("cannot read the solver's opening book", e);
      }
    }
  }

  static Book shipped() {
    return Shipped.BOOK;
  }

  static Book parse(String text) {
    Map<Spot, Entry> entries = new LinkedHashMap<>();
    for (String line : text.lines().filter(each -> !each.startsWith("#")).toList()) {
      int[] words = Stream.of(line.split("[, ]")).mapToInt(Integer::parseInt).toArray();
      long[] rows = new long[2];
      for (int hole = 0; hole < Standard.HOLES; hole++) {
        rows[hole / Standard.ROW] |= (long) words[hole] << (Byte.SIZE * (hole % Standard.ROW));
      }
      entries.put(
          new Spot(rows[0], rows[1], words[12], words[13] / 4, Standard.QUIET_LIMIT - words[14]),
          new Entry(words[15], new Range(words[16] / 4, words[17] / 4)));
    }
    return new Book(entries);
  }

  /** Asks whether the seat with seven holes wins a round whose first mover has that many. */
  static Inquiry whetherTheExtraHoleWins(int holes, Tables tables) {
    int cut = holes > Standard.ROW ? 1 : 0;
    return new Inquiry(Spot.start(holes), tables, Range.ANY, goal -> goal == cut);
  }

  Map<Spot, Entry> entries() {
    return Collections.unmodifiableMap(entries);
  }

  /** What is proven of the lead of a round's first mover, who has that many holes. */
  Range start(int holes) {
    Entry entry = entries.get(Spot.start(holes));
    return entry == null ? Range.ANY : entry.range();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(HEADER);
    entries.forEach(
        (spot, entry) -> {
          List<Integer> holes =
              IntStream.range(0, Standard.HOLES)
                  .mapToObj(hole -> Boards.counters(spot.near(), spot.far(), hole))
                  .toList();
          int quiet = Standard.QUIET_LIMIT - spot.left();
          int low = 4 * entry.range().low();
          int high = 4 * entry.range().high();
          List<Object> words =
              List.of(
                  Text.commas(holes),
                  spot.holes(),
                  4 * spot.lead(),
                  quiet,
                  entry.hole(),
                  low,
                  high);
          text.append(Text.join(" ", words)).append('\n');
        });
    return text.toString();
  }
}
