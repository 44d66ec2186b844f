package games.iroko.core.arena;

import games.iroko.core.View;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The games of one run, from its checkpoint and then from its referees. They reach the results in
 * order and a deal at a time, on the calling thread, so no thread count changes where a run stops.
 */
final class Series<V extends View> {
  private static final Logger LOG = LoggerFactory.getLogger(Series.class);

  private final Schedule<V> schedule;
  private final Run run;
  private final Consumer<PlayedGame> results;
  private final BooleanSupplier decided;
  private final Batches<PlayedGame> batches;
  private final Stalls stalls;
  private final List<PlayedGame> deal = new ArrayList<>();
  private @Nullable Checkpoint checkpoint;
  private @Nullable Fault stopper;
  private @Nullable UncheckedIOException unsaved;
  private long next;
  private long done;
  private long reported;

  Series(Schedule<V> schedule, Consumer<PlayedGame> results, BooleanSupplier decided) {
    this.schedule = schedule;
    this.run = schedule.run;
    this.results = results;
    this.decided = decided;
    this.batches = new Batches<>(run);
    this.stalls = new Stalls(schedule);
    this.next = run.firstGame();
  }

  /**
   * Plays until the run is over, decided or cancelled.
   *
   * @param totals where the results add up, for the exception if anything else ends the run
   */
  void play(Serializable totals) {
    Path file = run.checkpoint();
    Throwable failure;
    try (Checkpoint saved = file == null ? null : Checkpoint.open(file, schedule);
        Timekeeper keeper = run.moveLimit() == 0 ? null : new Timekeeper(run)) {
      if (saved != null) {
        resume(saved);
      }
      checkpoint = saved;
      failure =
          batches.play(
              next,
              1,
              (from, to, finished) -> referee(keeper, from, to, finished),
              this::take,
              this::pause);
      pause();
    }
    // Only a cancelled run drops the games of its last deal, so that another can go on from it.
    if (failure != null || stopper != null || unsaved != null) {
      release();
    }
    pause();
    if (stopper != null) {
      throw new RunFailedException(
          "game " + (next - 1) + " was forfeited by " + stopper.reason, stopper.cause, totals);
    }
    if (unsaved != null) {
      throw new RunFailedException(String.valueOf(unsaved.getMessage()), unsaved, totals);
    }
    if (failure != null && !decided.getAsBoolean()) {
      throw RunFailedException.of("game " + next + stalls.moverIn(next), failure, totals);
    }
  }

  private void resume(Checkpoint saved) {
    Referee<V> referee = new Referee<>(schedule, stalls.newPulse(), null, () -> false);
    while (next < run.firstGame() + run.games() && !batches.isStopped()) {
      PlayedGame played = saved.read(next, referee);
      if (played == null) {
        return;
      }
      if (!take(played)) {
        batches.stop();
      }
      if (next % 1024 == 0) {
        pause();
      }
    }
  }

  private void referee(
      @Nullable Timekeeper keeper, long from, long to, Consumer<PlayedGame> finished) {
    Stalls.Pulse pulse = stalls.newPulse();
    Referee<V> referee = new Referee<>(schedule, pulse, keeper, batches::isStopped);
    for (long number = from; number < to; number++) {
      PlayedGame played = referee.play(number);
      // A search that was cut off has changed this game.
      if (batches.isStopped()) {
        break;
      }
      finished.accept(played);
    }
    stalls.forget(pulse);
  }

  private boolean take(PlayedGame played) {
    next++;
    deal.add(played);
    if (run.onFault() == Run.OnFault.STOP && !played.faults.isEmpty()) {
      // It stays out of the checkpoint, so that the mended agent plays it again.
      stopper = played.faults.get(0);
      return false;
    }
    if (checkpoint != null) {
      checkpoint.add(played);
    }
    if (deal.size() < schedule.gamesPerDeal() && next < run.firstGame() + run.games()) {
      return true;
    }
    release();
    return !decided.getAsBoolean();
  }

  private void release() {
    try {
      for (PlayedGame played : deal) {
        done++;
        results.accept(played);
      }
    } finally {
      deal.clear();
    }
  }

  private void pause() {
    if (checkpoint != null && unsaved == null) {
      try {
        checkpoint.flush();
      } catch (UncheckedIOException e) {
        unsaved = e;
        batches.stop();
      }
    }
    if (done > reported) {
      reported = done;
      run.report(done);
    }
    stalls.check(System.nanoTime(), LOG::warn);
  }
}
