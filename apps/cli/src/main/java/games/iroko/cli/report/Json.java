package games.iroko.cli.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import games.iroko.cli.run.Plan;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.arena.Share;
import games.iroko.core.spi.Text;
import java.io.PrintWriter;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds and prints the objects of {@code --json}. */
public final class Json {
  /** The flag's description. */
  public static final String HELP = "Print JSON, and nothing else, on standard output.";

  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  /** An object with no keys yet. */
  public Json() {}

  /** Adds a string, number, boolean, null, or a list or map of those. */
  public Json put(String key, @Nullable Object value) {
    members.put(key, value);
    return this;
  }

  /** Adds every key of the engine's plain data. */
  public Json putAll(Map<String, ? extends @Nullable Object> data) {
    members.putAll(data);
    return this;
  }

  /** Adds a list as the text of its items. */
  public Json texts(String key, List<?> items) {
    return put(key, items.stream().map(Object::toString).toList());
  }

  /** Adds a list with an object for each item. */
  public <T> Json objects(String key, Collection<T> items, Function<T, Json> each) {
    return put(key, items.stream().map(item -> each.apply(item).members).toList());
  }

  /** All that repeats a run. The seed is text, because readers of JSON round a 64-bit number. */
  static Json of(Plan plan, int openings, List<String> arguments) {
    return new Json()
        .put("rules", plan.rules())
        .put("seed", Long.toString(plan.seed()))
        .put("version", Report.version())
        .put("openings", openings)
        .put("firstGame", plan.firstGame())
        .put("onFault", Text.word(plan.onFault()))
        .put("moveLimit", plan.moveLimit())
        .put("arguments", arguments);
  }

  Json interval(Share share) {
    return put("low", share.low()).put("high", share.high()).put("withheld", share.isWithheld());
  }

  /** Prints one line, with the keys in the order in which they were added. */
  public void print(Terminal terminal) {
    GSON.toJson(members, new Printable(terminal.out()));
    terminal.out().println();
  }

  /** A list that is made as it is printed, so that a long one takes no memory. */
  public static <T> Collection<T> streamed(Supplier<Stream<T>> items) {
    return new Streamed<>(items);
  }

  private static final class Streamed<T> extends AbstractCollection<T> {
    private final Supplier<Stream<T>> items;

    Streamed(Supplier<Stream<T>> items) {
      this.items = items;
    }

    @Override
    public Iterator<T> iterator() {
      return items.get().iterator();
    }

    @Override
    public int size() {
      return (int) items.get().count();
    }
  }

  /**
   * Gson leaves DEL, C1 controls and marks of direction as they are. Our escapes are JSON's too.
   */
  private record Printable(PrintWriter out) implements Appendable {
    @Override
    public Appendable append(CharSequence text) {
      out.print(Text.printable(text.toString()));
      return this;
    }

    @Override
    public Appendable append(CharSequence text, int from, int to) {
      return append(text.subSequence(from, to));
    }

    @Override
    public Appendable append(char c) {
      return append(String.valueOf(c));
    }
  }
}
