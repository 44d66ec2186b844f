package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A guest as text, both ways: lines of {@code key=value}, then each update, and then the line
 * {@code end}, with blank lines between those. From format 2, that line has a hash of all before
 * it.
 */
final class GuestText {
  private static final String FIRST_FORMAT = "iroko-guest 1";
  private static final String FORMAT = "iroko-guest 2";
  private static final String END = "end";

  final Map<String, String> values = new LinkedHashMap<>();
  final List<String> updates = new ArrayList<>();

  static GuestText read(String text) {
    String clean = text.replace("\r", "").replace("\uFEFF", "").trim();
    // No pattern finds the blank lines, as those would swell a browser's build.
    List<String> parts = Text.split(clean.replace("\n\n", "\r"), '\r');
    List<String> head = Text.split(parts.get(0), '\n');
    String last = parts.get(parts.size() - 1);
    boolean isWhole =
        head.get(0).equals(FIRST_FORMAT)
            ? head.size() == 6 && last.equals(END)
            : head.get(0).equals(FORMAT)
                && last.equals(end(clean.substring(0, clean.length() - last.length())));
    if (!isWhole) {
      throw new BadInputException(
          Message.of("bad-save", "this is not the whole and unchanged text of a guest"));
    }
    GuestText read = new GuestText();
    for (String line : head.subList(1, head.size())) {
      read.values.put(
          line.substring(0, Math.max(0, line.indexOf('='))), line.substring(line.indexOf('=') + 1));
    }
    read.updates.addAll(parts.subList(1, parts.size() - 1));
    return read;
  }

  private static String end(String before) {
    return END + " " + Integer.toHexString(before.hashCode());
  }

  String text(String key) {
    return values.getOrDefault(key, "");
  }

  long number(String key, long otherwise) {
    return values.containsKey(key) ? Checks.number(key, text(key), -1, Long.MAX_VALUE) : otherwise;
  }

  void put(Object... keysAndValues) {
    Data.of(keysAndValues).forEach((key, value) -> values.put(key, value.toString()));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(FORMAT);
    values.forEach((key, value) -> text.append('\n').append(key).append('=').append(value));
    updates.forEach(update -> text.append("\n\n").append(update));
    String before = text.append("\n\n").toString();
    return before + end(before);
  }
}
