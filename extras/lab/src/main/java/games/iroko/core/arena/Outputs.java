package games.iroko.core.arena;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files that get a text for each game of a run. */
public final class Outputs implements Consumer<PlayedGame>, AutoCloseable {
  private final Map<Export, Function<PlayedGame, String>> exports = new LinkedHashMap<>();
  private final List<Path> kept = new ArrayList<>();
  private volatile @Nullable UncheckedIOException unwritten;
  private boolean hasGames;

  /** No files yet. */
  public Outputs() {}

  /** Takes over a file, which gets that text for each game. */
  public void add(Export export, String header, Function<PlayedGame, String> text) {
    exports.put(export, text);
    export.write(header);
  }

  /** Takes over a file, which gets each game's record. */
  public void addRecords(Export export) {
    add(export, "", game -> game.toRecord());
  }

  /** Whether there is no file. */
  public boolean isEmpty() {
    return exports.isEmpty();
  }

  /** A signal that is also given once a file cannot be written. */
  public BooleanSupplier orUnwritten(BooleanSupplier signal) {
    return () -> signal.getAsBoolean() || unwritten != null;
  }

  @Override
  public void accept(PlayedGame game) {
    hasGames = true;
    each(export -> export.write(requireNonNull(exports.get(export)).apply(game)));
  }

  /**
   * Puts the files in place, or beside it if the run was not whole. With no games, none is kept.
   */
  public void finish(boolean whole) {
    if (hasGames) {
      // No file is replaced unless all of them can be.
      each(Export::prepare);
      each(export -> kept.add(export.finish(whole && unwritten == null)));
    }
  }

  private void each(Consumer<Export> action) {
    for (Iterator<Export> each = exports.keySet().iterator(); each.hasNext(); ) {
      Export export = each.next();
      try {
        action.accept(export);
      } catch (UncheckedIOException e) {
        unwritten = e;
        each.remove();
        export.close();
      }
    }
  }

  /** Where the finished files are. */
  public List<Path> kept() {
    return List.copyOf(kept);
  }

  /** Why a file could not be written, if one could not. */
  public Optional<UncheckedIOException> unwritten() {
    return Optional.ofNullable(unwritten);
  }

  @Override
  public void close() {
    exports.keySet().forEach(Export::close);
  }
}
