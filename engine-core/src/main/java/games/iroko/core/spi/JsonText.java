package games.iroko.core.spi;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes JSON of what it is written. */
final class JsonText implements DataWriter {
  final StringBuilder json = new StringBuilder(256);

  /** A bit for each open map or list, the innermost lowest, which is set for a map. */
  private long maps;

  private boolean isFirst = true;

  private StringBuilder next(String key) {
    if (!isFirst) {
      json.append(',');
    }
    isFirst = false;
    return (maps & 1) == 0 ? json : quoted(key).append(':');
  }

  private StringBuilder quoted(String text) {
    json.append('"');
    int from = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      // The last two end a line in older JavaScript.
      if (c < ' ' || c == '"' || c == '\\' || c == '\u2028' || c == '\u2029') {
        json.append(text.substring(from, at));
        json.append(c == '\n' ? "\\n" : c == '"' ? "\\\"" : c == '\\' ? "\\\\" : Text.escaped(c));
        from = at + 1;
      }
    }
    return json.append(text.substring(from)).append('"');
  }

  @Override
  public void text(String key, String value) {
    next(key);
    quoted(value);
  }

  @Override
  public void number(String key, int value) {
    next(key).append(value);
  }

  @Override
  public void flag(String key, boolean value) {
    next(key).append(value);
  }

  @Override
  public void whole(String key, @Nullable Object value) {
    if (value == null) {
      // A map leaves such a member out.
      if ((maps & 1) == 0) {
        next(key).append("null");
      }
    } else if (value instanceof String text) {
      text(key, text);
    } else if (value instanceof Number || value instanceof Boolean) {
      next(key).append(value);
    } else if (value instanceof Map<?, ?> members) {
      map(key);
      members.forEach((name, member) -> whole(name.toString(), member));
      end();
    } else if (value instanceof List<?> items) {
      list(key);
      items.forEach(item -> whole("", item));
      end();
    } else {
      text(key, value.toString());
    }
  }

  @Override
  public void map(String key) {
    next(key).append('{');
    maps = 2 * maps + 1;
    isFirst = true;
  }

  @Override
  public void list(String key) {
    next(key).append('[');
    maps *= 2;
    isFirst = true;
  }

  @Override
  public void end() {
    json.append((maps & 1) == 0 ? ']' : '}');
    maps >>>= 1;
    isFirst = false;
  }
}
