package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Threads that share numbered tasks, and the signal that stops them. */
record Crew(int threads, BooleanSupplier cancelled) {
  private static final int MOST_THREADS = 1024;

  /** One of many tasks. A thread's number picks the state that is its own. */
  interface Task {
    void run(int thread, int task);
  }

  static Crew ofAllCores() {
    return new Crew(Runtime.getRuntime().availableProcessors(), () -> false);
  }

  Crew withThreads(int count) {
    return new Crew((int) Checks.within("threads", count, 1, MOST_THREADS), cancelled);
  }

  Crew cancelledWhen(BooleanSupplier signal) {
    return new Crew(threads, requireNonNull(signal, "signal"));
  }

  /** Throws {@link CancellationException} if the signal is given. */
  void checkSignal() {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
  }

  /** Runs every task, and returns when all threads have ended. The first failure stops the rest. */
  void each(int tasks, Task task) {
    AtomicInteger next = new AtomicInteger();
    List<CompletableFuture<Void>> shifts = new ArrayList<>();
    int count = Math.min(threads, tasks);
    for (int thread = 0; thread < count; thread++) {
      int number = thread;
      Runnable shift =
          () -> {
            try {
              for (int at = next.getAndIncrement(); at < tasks; at = next.getAndIncrement()) {
                checkSignal();
                task.run(number, at);
              }
            } finally {
              next.set(tasks);
            }
          };
      shifts.add(
          CompletableFuture.runAsync(shift, thread + 1 < count ? Crew::start : Runnable::run));
    }
    try {
      CompletableFuture.allOf(shifts.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static void start(Runnable shift) {
    Thread thread = new Thread(shift, "iroko-solver");
    thread.setDaemon(true);
    thread.start();
  }
}
