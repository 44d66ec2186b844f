package games.iroko.web;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Text;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The functions that the page's worker calls. None keeps anything: a game goes in and out as its
 * record. Each answers with plain data, which has {@code error} for what the engine refuses.
 */
public final class Bridge {
  private Bridge() {}

  /** The options, presets and "how to play" of some rules text. */
  @JSExport
  public static JSObject rules(String text) {
    return answer(() -> Setup.describe(Games.parse(text)));
  }

  /** Starts a game between the agents, listed as {@code --agents} lists them. */
  @JSExport
  public static JSObject start(String rules, String agents, String seed) {
    return answer(
        () ->
            new Sitting(
                    Match.start(
                            Games.parse(rules),
                            Chance.seeded(
                                Text.number(
                                    "the seed", seed.trim(), Long.MIN_VALUE, Long.MAX_VALUE)))
                        .withTag(Sitting.AGENTS, agents))
                .opened());
  }

  /**
   * Opens a file, given with one character for each byte, so that the engine finds its encoding.
   */
  @JSExport
  public static JSObject open(String name, String bytes) {
    return answer(
        () ->
            sitting(
                    RecordReader.of(
                        name,
                        new ByteArrayInputStream(bytes.getBytes(StandardCharsets.ISO_8859_1))))
                .opened());
  }

  /** Goes on with a saved record. */
  @JSExport
  public static JSObject resume(String record) {
    return answer(() -> sitting(record).opened());
  }

  /** Plays the human's move. */
  @JSExport
  public static JSObject play(String record, String move) {
    return answer(() -> sitting(record).play(move));
  }

  /** Plays the machine's move. */
  @JSExport
  public static JSObject think(String record) {
    return answer(() -> sitting(record).think());
  }

  private static Sitting sitting(String record) {
    return sitting(RecordReader.of("the saved game", record));
  }

  private static Sitting sitting(RecordReader reader) {
    return new Sitting(reader.only().replaySeeded());
  }

  private static JSObject answer(Supplier<Map<String, Object>> work) {
    try {
      return Js.of(work.get());
    } catch (BadInputException e) {
      return Js.of(Map.of("error", e.message().data()));
    }
  }
}
