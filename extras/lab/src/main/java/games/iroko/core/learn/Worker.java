package games.iroko.core.learn;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs one piece of work again and again beside the caller, on a thread of the common pool.
 *
 * <p>Waking a thread takes as long as stepping a thousand games. So the thread stays awake for a
 * moment after each piece, and work that it has not begun when the caller is free is the caller's.
 */
@SuppressWarnings("ThreadPriorityCheck") // A yield only spares a busy core; nothing relies on it.
final class Worker {
  private static final long AWAKE_NANOS = 300_000;

  private enum Stage {
    OFFERED,
    TAKEN,
    DONE
  }

  private final Runnable work;
  private final AtomicReference<Stage> stage = new AtomicReference<>(Stage.DONE);
  private final AtomicBoolean awake = new AtomicBoolean();

  /** Written before the stage is DONE, and read after. */
  private @Nullable Throwable failure;

  Worker(Runnable work) {
    this.work = work;
  }

  /** Offers the work once. Call {@link #finish} next. */
  void start() {
    stage.set(Stage.OFFERED);
    if (awake.compareAndSet(false, true)) {
      ForkJoinPool.commonPool().execute(this::serve);
    }
  }

  private void serve() {
    long idleSince = System.nanoTime();
    while (System.nanoTime() - idleSince < AWAKE_NANOS) {
      if (takeWork()) {
        idleSince = System.nanoTime();
      } else {
        Thread.yield();
      }
    }
    awake.set(false);
  }

  private boolean takeWork() {
    if (stage.get() != Stage.OFFERED || !stage.compareAndSet(Stage.OFFERED, Stage.TAKEN)) {
      return false;
    }
    failure = null;
    try {
      work.run();
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
    } finally {
      stage.set(Stage.DONE);
    }
    return true;
  }

  /** Returns once the work is done. */
  void finish() {
    takeWork();
    long since = System.nanoTime();
    while (stage.get() != Stage.DONE) {
      if (System.nanoTime() - since < AWAKE_NANOS) {
        Thread.yield();
      } else {
        LockSupport.parkNanos(AWAKE_NANOS);
      }
    }
  }

  /** Throws what the finished work threw, if anything. */
  void rethrow() {
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
  }
}
