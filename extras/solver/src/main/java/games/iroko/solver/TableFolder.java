package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.spi.CheckReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * The folder in which {@link Tables} are kept, and how to build them there. Immutable. Processes
 * may share it: one builds while the others wait. A file that cannot be read or written gives an
 * {@link UncheckedIOException} that names it.
 */
public final class TableFolder {
  private static final System.Logger LOG = System.getLogger(TableFolder.class.getName());

  private final Path path;
  private final Crew crew;
  private final Listener listener;

  /** Hears how the work goes, from any of its threads but from one at a time. */
  public interface Listener {
    /** A share, from 0 to 1, of a step such as "Building 20 counters" is done. */
    default void progress(String step, double share) {}

    /** A table is finished. Work that two tables share is counted half to each. */
    default void built(Layer layer, Duration time) {}

    /** A file is damaged, or another process must be waited for. By default this is logged. */
    default void warn(String sentence) {
      LOG.log(System.Logger.Level.WARNING, sentence);
    }
  }

  private TableFolder(Path path, Crew crew, Listener listener) {
    this.path = path;
    this.crew = crew;
    this.listener = listener;
  }

  /** That folder, which is made when it is first needed. Work in it uses all cores. */
  public static TableFolder at(Path path) {
    return new TableFolder(requireNonNull(path, "path"), Crew.ofAllCores(), new Listener() {});
  }

  /**
   * The folder named by the system property {@code iroko.tables}, or else by the variable {@code
   * IROKO_TABLES}, or else {@code iroko} in the user's cache folder.
   */
  public static TableFolder usual() {
    return at(usualPath(System.getProperties(), System.getenv()));
  }

  static Path usualPath(Properties system, Map<String, String> environment) {
    String named = system.getProperty("iroko.tables", environment.getOrDefault("IROKO_TABLES", ""));
    if (!named.isEmpty()) {
      return Path.of(named);
    }
    String os = system.getProperty("os.name", "");
    String cache =
        environment.getOrDefault(os.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME", "");
    String home = environment.getOrDefault("HOME", system.getProperty("user.home"));
    return cache.isEmpty()
        ? Path.of(home, os.startsWith("Mac") ? "Library/Caches" : ".cache", "iroko")
        : Path.of(cache, "iroko");
  }

  /** This folder, with work in it on that many threads. */
  @CheckReturnValue
  public TableFolder withThreads(int count) {
    return new TableFolder(path, crew.withThreads(count), listener);
  }

  /** This folder, with a signal on which work in it stops. Finished tables are kept. */
  @CheckReturnValue
  public TableFolder cancelledWhen(BooleanSupplier signal) {
    return new TableFolder(path, crew.cancelledWhen(signal), listener);
  }

  /** This folder, with a listener in place of any earlier one. */
  @CheckReturnValue
  public TableFolder withListener(Listener newListener) {
    return new TableFolder(path, crew, requireNonNull(newListener, "listener"));
  }

  /** Where it is. */
  public Path path() {
    return path;
  }

  /** The tables that are there already, up to the first that is missing or damaged. */
  public Tables open() {
    Tables tables = Tables.NONE;
    while (tables.counters() < Build.MOST_COUNTERS) {
      List<ValueTable> next = new ArrayList<>();
      for (Layer layer : layersAbove(tables)) {
        read(layer, "is not used").ifPresent(next::add);
      }
      if (next.size() < 2) {
        break;
      }
      tables = tables.plus(next.get(0), next.get(1));
    }
    return tables;
  }

  /**
   * The tables up to that many counters. Those that are missing or damaged are built first. After a
   * cancel signal, they are only those that were finished.
   *
   * @throws BadInputException before any work, unless it is a multiple of four that can be built
   *     with this heap and disk
   */
  public Tables build(int counters) {
    Layer.of(counters, false);
    Tables tables = Tables.NONE;
    try {
      while (tables.counters() < counters) {
        tables = grow(tables, counters);
      }
      return tables;
    } catch (CancellationException e) {
      return tables;
    } catch (IOException e) {
      throw FileErrors.of("build tables in", path.toString(), e);
    }
  }

  /** Adds one size, on the way to that many counters. */
  private Tables grow(Tables below, int counters) throws IOException {
    List<Layer> layers = layersAbove(below);
    Map<Layer, ValueTable> found = new HashMap<>();
    layers.forEach(layer -> read(layer, "will be rebuilt").ifPresent(t -> found.put(layer, t)));
    if (found.size() < layers.size()) {
      checkFits(layers.get(0).counters(), counters);
      Files.createDirectories(path);
      try (FolderLock lock = new FolderLock(path)) {
        lock.acquire(crew, () -> listener.warn("waiting for another build of tables in " + path));
        List<Layer> missing = layers.stream().filter(layer -> reread(layer).isEmpty()).toList();
        if (!missing.isEmpty()) {
          new Build(path, layers.get(0).counters(), crew, listener).run(below, missing);
        }
        layers.forEach(layer -> reread(layer).ifPresent(table -> found.put(layer, table)));
      }
    }
    ValueTable plain = found.get(layers.get(0));
    ValueTable extra = found.get(layers.get(1));
    if (plain == null || extra == null) {
      throw new IOException("a table that was just written does not read back");
    }
    return below.plus(plain, extra);
  }

  /** Checks the largest size that is still to be built. */
  private void checkFits(int next, int last) throws IOException {
    int largest = last;
    while (largest > next
        && Files.exists(new TableFile(path, Layer.of(largest, false)).path())
        && Files.exists(new TableFile(path, Layer.of(largest, true)).path())) {
      largest -= 4;
    }
    Path existing = path.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    long disk = Files.getFileStore(existing).getUsableSpace();
    Build.checkFits(largest, crew.threads(), Runtime.getRuntime().maxMemory(), disk, path);
  }

  /**
   * Checks every value of some tables, at every number of quiet moves, against the boards that its
   * moves lead to. This takes longer than building them.
   *
   * @return false if the cancel signal came first
   * @throws BadInputException if a table is wrong
   */
  public boolean verify(Tables tables) {
    try {
      for (Layer layer : tables.layers()) {
        long errors = Audit.errors(tables, layer, crew, share -> verified(layer, share));
        if (errors > 0) {
          throw new BadInputException(
              new TableFile(path, layer).path()
                  + (" disagrees with the rules on " + errors + " of its boards;")
                  + " delete it and the larger tables");
        }
      }
      return true;
    } catch (CancellationException e) {
      return false;
    }
  }

  private synchronized void verified(Layer layer, double share) {
    listener.progress("Verifying " + layer, share);
  }

  private static List<Layer> layersAbove(Tables tables) {
    return List.of(Layer.of(tables.counters() + 4, false), Layer.of(tables.counters() + 4, true));
  }

  private Optional<ValueTable> read(Layer layer, String remedy) {
    TableFile file = new TableFile(path, layer);
    return file.read(
        why -> listener.warn(file.path() + " is damaged (" + why + "), and " + remedy));
  }

  /** Reads a file whose damage, if any, has been told already. */
  private Optional<ValueTable> reread(Layer layer) {
    return new TableFile(path, layer).read(why -> {});
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
