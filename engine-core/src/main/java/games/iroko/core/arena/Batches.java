package games.iroko.core.arena;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays a run in batches on its threads, and hands their results over in game order. */
final class Batches {
  private static final Logger LOG = LoggerFactory.getLogger(Batches.class);

  /** Long enough to hide the hand-over, and short enough for progress and for little memory. */
  private static final long TARGET_NANOS = 50_000_000;

  private static final long MOST_STEPS = 2048;

  /** Plays the games from one number up to another. */
  interface Work<R> {
    R play(long from, long to);
  }

  private static final class Batch<R> {
    final R result;
    final long games;
    final long nanos;

    Batch(R result, long games, long nanos) {
      this.result = result;
      this.games = games;
      this.nanos = nanos;
    }
  }

  private Batches() {}

  /** Every batch starts at a multiple of {@code step} games from the first. */
  static <R> void play(Run run, int step, Work<R> work, Consumer<R> results) {
    LOG.info(
        "Playing {} games from number {} on {} threads",
        run.games(),
        run.firstGame(),
        run.threads());
    ExecutorService pool = Executors.newFixedThreadPool(run.threads(), Batches::daemon);
    Deque<Future<Batch<R>>> pending = new ArrayDeque<>();
    long done = 0;
    try {
      long next = run.firstGame();
      long end = next + run.games();
      long size = step;
      while (done < run.games()) {
        while (next < end && pending.size() < 4 * run.threads()) {
          long from = next;
          long to = Math.min(end, from + size);
          pending.add(pool.submit(() -> timed(work, from, to)));
          next = to;
        }
        Batch<R> batch = await(pending.remove(), run);
        if (batch == null) {
          break;
        }
        results.accept(batch.result);
        done += batch.games;
        run.report(done);
        long fitting = Math.min(batch.games * TARGET_NANOS / batch.nanos, 2 * batch.games);
        size = Math.max(1, Math.min(fitting / step, MOST_STEPS)) * step;
      }
    } finally {
      pool.shutdownNow();
    }
    LOG.info("Played {} of {} games", done, run.games());
  }

  private static <R> Batch<R> timed(Work<R> work, long from, long to) {
    long started = System.nanoTime();
    R result = work.play(from, to);
    return new Batch<>(result, to - from, Math.max(1, System.nanoTime() - started));
  }

  /** Null once the run is cancelled: a search that was cut off has changed that batch's games. */
  private static <R> @Nullable R await(Future<R> batch, Run run) {
    while (!run.isCancelled()) {
      try {
        R result = batch.get(50, TimeUnit.MILLISECONDS);
        return run.isCancelled() ? null : result;
      } catch (TimeoutException e) {
        LOG.trace("Waiting for a batch");
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return null;
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw new IllegalStateException("a game failed: " + e.getCause(), e);
      }
    }
    return null;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "iroko-run");
    thread.setDaemon(true);
    return thread;
  }
}
