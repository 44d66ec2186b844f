package games.iroko.core.arena;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays a run in batches on its threads, and hands their results over in game order. */
final class Batches<R> {
  private static final Logger LOG = LoggerFactory.getLogger(Batches.class);

  /** Long enough to hide the hand-over, and short enough for progress and for little memory. */
  private static final long TARGET_NANOS = 50_000_000;

  private static final long MOST_STEPS = 2048;

  /** Plays the games from one number up to another, and passes on each result as it comes. */
  interface Work<R> {
    void play(long from, long to, Consumer<R> finished);
  }

  private final class Batch {
    final long from;
    final long to;
    final Queue<R> results = new ConcurrentLinkedQueue<>();
    final CountDownLatch ended = new CountDownLatch(1);
    long nanos;
    @Nullable Throwable failure;

    Batch(long from, long to) {
      this.from = from;
      this.to = to;
    }

    void play(Work<R> work) {
      long started = System.nanoTime();
      try {
        work.play(from, to, results::add);
      } catch (Throwable thrown) {
        failure = thrown;
      }
      nanos = Math.max(1, System.nanoTime() - started);
      ended.countDown();
    }
  }

  private final Run run;
  private final Deque<Batch> pending = new ArrayDeque<>();
  private volatile boolean stopped;

  /** Given up when memory runs out, to leave room for reporting it. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[1 << 18];

  Batches(Run run) {
    this.run = run;
  }

  /** Whether no more games are wanted. Any thread may ask, and once true it stays so. */
  boolean isStopped() {
    if (!stopped && run.isCancelled()) {
      stopped = true;
    }
    return stopped;
  }

  void stop() {
    stopped = true;
  }

  /**
   * Plays from one game up to another. Every batch starts at a multiple of {@code step} from there.
   *
   * @param results takes each result, and says whether it wants more
   * @param pause runs after each batch, and many times a second while one is awaited
   * @return what ended the work early, after all results before it were handed over, or null
   */
  @Nullable Throwable play(
      long from, long end, int step, Work<R> work, Predicate<R> results, Runnable pause) {
    LOG.info("Playing {} games from number {} on {} threads", end - from, from, run.threads());
    ExecutorService pool = Executors.newFixedThreadPool(run.threads(), Batches::daemon);
    Throwable failure = null;
    try {
      long size = step;
      for (long next = from;
          failure == null && !isStopped() && (next < end || !pending.isEmpty()); ) {
        while (next < end && pending.size() < 4 * run.threads()) {
          Batch batch = new Batch(next, Math.min(end, next + size));
          pending.add(batch);
          pool.execute(() -> batch.play(work));
          next = batch.to;
        }
        Batch first = pending.element();
        boolean ended = await(first);
        if (ended && first.failure instanceof OutOfMemoryError error) {
          throw error;
        }
        handOver(first, results);
        if (ended) {
          pending.remove();
          failure = first.failure;
          long games = first.to - first.from;
          long fitting = Math.min(games * TARGET_NANOS / first.nanos, 2 * games);
          size = Math.max(1, Math.min(fitting / step, MOST_STEPS)) * step;
        }
        pause.run();
      }
    } catch (OutOfMemoryError error) {
      failure = error;
      makeRoom(pool);
      if (!pending.isEmpty()) {
        handOver(pending.element(), results);
      }
    } finally {
      stopped = true;
      pool.shutdownNow();
    }
    return failure;
  }

  private boolean await(Batch batch) {
    try {
      return batch.ended.await(TARGET_NANOS, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      stopped = true;
      return false;
    }
  }

  private void handOver(Batch batch, Predicate<R> results) {
    // Only those that are there now: following the worker game by game would slow it down.
    for (int left = batch.results.size(); left > 0; left--) {
      if (!results.test(batch.results.remove())) {
        stopped = true;
        return;
      }
    }
  }

  /** An agent that is still at work would take the reserve too, so each gets a moment to end. */
  private void makeRoom(ExecutorService pool) {
    stopped = true;
    for (long until = System.nanoTime() + 3_000_000_000L; System.nanoTime() - until < 0; ) {
      try {
        pool.shutdownNow();
        pool.awaitTermination(until - System.nanoTime(), TimeUnit.NANOSECONDS);
        break;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        break;
      } catch (OutOfMemoryError again) {
        LockSupport.parkNanos(TARGET_NANOS);
      }
    }
    reserve = null;
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "iroko-run");
    thread.setDaemon(true);
    // Games pass on their own failures. All that is left is a pool that finds no memory to wait in.
    thread.setUncaughtExceptionHandler((ended, thrown) -> {});
    return thread;
  }
}
