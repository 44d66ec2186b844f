package games.iroko.solver;

import games.iroko.core.BadInputException;
import games.iroko.whyo.internal.Boards;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Builds the missing tables of one number of counters, and knows what that takes. */
final class Build {
  /** Beyond this, a board's index and the holes that a move needs no longer fit one int. */
  static final int MOST_COUNTERS = 24;

  /** The shares of the work, as measured, for the progress that is reported. */
  private static final double SURVEY = 0.35;

  private static final double SORT = 0.05;
  private static final double SWEEPS = 1 - SURVEY - SORT;

  private final Path folder;
  private final Crew crew;
  private final TableFolder.Listener listener;
  private final int counters;
  private double done;

  Build(Path folder, int counters, Crew crew, TableFolder.Listener listener) {
    this.folder = folder;
    this.counters = counters;
    this.crew = crew;
    this.listener = listener;
  }

  /** Refuses a size for which the heap, the disk or the builder is too small. */
  static void checkFits(int counters, int threads, long heap, long disk, Path folder) {
    long boards = Boards.count(counters / 4);
    int spans = Outbox.spans(counters / 4);
    // For both sides, a tally and a ramp's number; then the moves' counts, sets and the collector.
    long outboxes = (long) Math.min(threads, spans) * spans * Outbox.BLOCK * Integer.BYTES;
    long sorters = (long) Math.min(threads, spans) * (16 << 20);
    long heapNeeded = 17 * boards + Math.max(outboxes, sorters);
    // About four moves a board in the scratch file, and three tables with the smaller ones.
    long diskNeeded = 22 * boards + outboxes;
    String tables = "tables of " + counters + " counters ";
    if (counters > MOST_COUNTERS) {
      throw new BadInputException(
          tables
              + ("would need " + size(heapNeeded) + " of memory and " + size(diskNeeded))
              + (" of disk; the most that can be built is " + MOST_COUNTERS));
    }
    if (heapNeeded > heap) {
      throw new BadInputException(
          tables
              + ("need a heap of " + size(heapNeeded) + ", and Java has " + size(heap))
              + "; raise -Xmx in JAVA_OPTS, or ask for fewer counters");
    }
    if (diskNeeded > disk) {
      throw new BadInputException(
          tables
              + ("need " + size(diskNeeded) + " of disk while they are built, and " + folder)
              + (" has " + size(disk) + "; name another folder in IROKO_TABLES"));
    }
  }

  private static String size(long bytes) {
    return bytes < 1 << 30
        ? (bytes >>> 20) + " MB"
        : String.format(Locale.ROOT, "%,.1f GB", bytes / (double) (1 << 30));
  }

  void run(Tables below, List<Layer> missing) throws IOException {
    long started = System.nanoTime();
    advance(0);
    try (Scratch scratch = new Scratch(folder)) {
      int spans = Outbox.spans(counters / 4);
      QuietMoves quietMoves = new QuietMoves(counters / 4, scratch);
      Survey survey = new Survey(below, quietMoves);
      survey.run(crew, () -> advance(SURVEY / spans));
      quietMoves.sort(crew, () -> advance(SORT / spans));
      long shared = (System.nanoTime() - started) / missing.size();
      int sides = missing.stream().mapToInt(Layer::sides).sum();
      for (Layer layer : missing) {
        long begun = System.nanoTime();
        Retrograde sweeps = new Retrograde(layer, quietMoves);
        double share = SWEEPS * layer.sides() / sides;
        // Each sweep has about nine tenths of the work of the one before.
        sweeps.run(survey, crew, left -> advance(share * 0.1 * Math.pow(0.9, left - 1)));
        new TableFile(folder, layer).write(sweeps.ramps(), sweeps.numbers(), crew);
        listener.built(layer, Duration.ofNanos(shared + System.nanoTime() - begun));
      }
    }
    advance(1);
  }

  private synchronized void advance(double share) {
    done = Math.min(1, done + share);
    listener.progress("Building " + counters + " counters", done);
  }
}
