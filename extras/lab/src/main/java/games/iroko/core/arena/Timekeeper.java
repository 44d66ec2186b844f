package games.iroko.core.arena;

import static java.util.Objects.requireNonNull;

import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Holds agents to a move limit, by calling them on threads that can be left behind. Java cannot end
 * a thread, so one that ignores its interrupt runs on, and may keep a core busy.
 */
final class Timekeeper implements AutoCloseable {
  /** Why a player that has left too many threads behind forfeits without being called. */
  static final String UNASKED = "too many of its earlier moves have never returned";

  private static final int MOST_LEFT_BEHIND = 16;

  private static final class Call<T> implements Callable<T> {
    final int player;
    final Callable<T> work;
    volatile long started;
    volatile @Nullable Thread thread;
    volatile boolean ended;

    Call(int player, Callable<T> work) {
      this.player = player;
      this.work = work;
    }

    @Override
    public T call() throws Exception {
      started = System.nanoTime();
      thread = Thread.currentThread();
      try {
        return work.call();
      } finally {
        ended = true;
      }
    }
  }

  private final ExecutorService threads = Executors.newCachedThreadPool(Batches::daemon);
  private final Queue<Call<?>> leftBehind = new ConcurrentLinkedQueue<>();
  private final int mostLeftBehind;

  Timekeeper(Run run) {
    mostLeftBehind = MOST_LEFT_BEHIND + run.threads();
  }

  /** What the work returns or throws, or a timeout with the stack of the place where it was. */
  <T> T call(int player, long millis, Callable<T> work) throws Throwable {
    long allowed = TimeUnit.MILLISECONDS.toNanos(millis) * allowance(player);
    Call<T> call = new Call<>(player, work);
    Future<T> answer = threads.submit(call);
    try {
      for (long wait = allowed; ; ) {
        try {
          return answer.get(wait, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
          // The time that it waited for a thread is not the agent's.
          Thread thread = call.thread;
          wait = thread == null ? allowed : call.started + allowed - System.nanoTime();
          if (thread != null && wait <= 0 && !call.ended) {
            TimeoutException late = new TimeoutException("it took more than " + millis + " ms");
            late.setStackTrace(thread.getStackTrace());
            leftBehind.add(call);
            throw late;
          }
        }
      }
    } catch (ExecutionException e) {
      throw requireNonNull(e.getCause());
    } finally {
      answer.cancel(true);
    }
  }

  /** How many times the limit a player gets: more while threads that others left take its cores. */
  private int allowance(int player) throws TimeoutException {
    leftBehind.removeIf(call -> call.ended);
    int own = 0;
    int busy = 0;
    for (Call<?> call : leftBehind) {
      own += call.player == player ? 1 : 0;
      busy += requireNonNull(call.thread).getState() == Thread.State.RUNNABLE ? 1 : 0;
    }
    if (own >= mostLeftBehind) {
      throw new TimeoutException(UNASKED);
    }
    return own > 0 || busy == 0 ? 1 : 2 + busy / Runtime.getRuntime().availableProcessors();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
