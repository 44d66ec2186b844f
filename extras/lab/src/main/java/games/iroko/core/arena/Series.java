package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.View;
import games.iroko.core.agent.Readiness;
import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
  private final Readiness readiness = new Preparations();
  private @Nullable Checkpoint checkpoint;
  private @Nullable Fault stopper;
  private @Nullable UncheckedIOException unsaved;
  private long next;
  private long end;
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
    this.end = schedule.end();
  }

  /**
   * Plays until the run is over, decided or cancelled.
   *
   * @param totals where the results add up, for the exception if anything else ends the run
   */
  void play(Serializable totals, Evidence evidence) {
    Path file = run.checkpoint();
    Throwable failure;
    try (Checkpoint saved = file == null ? null : Checkpoint.open(file, schedule);
        Timekeeper keeper = run.moveLimit() == 0 ? null : new Timekeeper(run)) {
      if (!run.isStoredOnly() && !batches.isStopped()) {
        schedule.players.forEach(player -> player.getReady(readiness));
      }
      if (saved != null) {
        resume(saved, keeper, evidence);
      }
      checkpoint = saved;
      failure =
          batches.play(
              next,
              end,
              WaitingRoom.isNeeded(schedule) ? WaitingRoom.GAMES : 1,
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

  private void resume(Checkpoint saved, @Nullable Timekeeper keeper, Evidence evidence) {
    if (run.isStoredOnly()) {
      if (saved.stored() == 0) {
        throw new BadInputException(run.checkpoint() + " holds no games yet");
      }
      end = next + saved.stored();
    } else if (saved.stored() > 0 && !batches.isStopped()) {
      recheck(saved, keeper, evidence);
    }
    if (batches.isStopped() || Thread.currentThread().isInterrupted()) {
      batches.stop();
      return;
    }
    saved.read(
        index -> true,
        new Referee<>(schedule, stalls.newPulse(), null, () -> false),
        played -> {
          if (!take(played)) {
            batches.stop();
          }
          if (next % 1024 == 0) {
            pause();
          }
          return !batches.isStopped();
        });
    evidence.resumed = next - run.firstGame();
    LOG.info("Read {} games back from {}", evidence.resumed, run.checkpoint());
  }

  /**
   * Refuses to mix a player's old games with its new ones. A finished run of an earlier release is
   * still reported, as its players cannot be had back, with those that have changed renamed.
   */
  private void recheck(Checkpoint saved, @Nullable Timekeeper keeper, Evidence evidence) {
    Map<Integer, String> changes =
        new Recheck<>(
                schedule,
                saved,
                stopped -> new Referee<>(schedule, stalls.newPulse(), keeper, stopped))
            .changes(readiness, this::pause);
    Optional<String> release = saved.otherRelease().filter(other -> saved.stored() == run.games());
    changes.forEach(
        (player, change) -> {
          String name = schedule.names.get(player);
          if (release.isEmpty()) {
            throw new BadInputException(
                Text.printable(run.checkpoint() + ": " + name + " " + change)
                    + ", so the stored games are not its own; name a new file, or report them"
                    + " alone with --stored-only");
          }
          evidence.rename(player, name + " (as in " + release.get() + ")");
        });
  }

  private void referee(
      @Nullable Timekeeper keeper, long from, long to, Consumer<PlayedGame> finished) {
    Stalls.Pulse pulse = stalls.newPulse();
    Supplier<Referee<V>> referees =
        () -> new Referee<>(schedule, pulse, keeper, batches::isStopped);
    if (WaitingRoom.isNeeded(schedule)) {
      new WaitingRoom<>(schedule, referees, batches::isStopped).play(from, to, finished);
    } else {
      Referee<V> referee = referees.get();
      for (long number = from; number < to; number++) {
        PlayedGame played = referee.play(number);
        // A search that was cut off has changed this game.
        if (batches.isStopped()) {
          break;
        }
        finished.accept(played);
      }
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
    if (deal.size() < schedule.gamesPerDeal() && next < end) {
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

  /** Passes the work before the first game on to the run's listener, or else to the log. */
  private final class Preparations implements Readiness {
    private String logged = "";

    @Override
    public void progress(String step, double share) {
      Readiness listener = run.readiness();
      if (listener != null) {
        listener.progress(step, share);
      } else if (!step.equals(logged)) {
        logged = step;
        LOG.info("{}", step);
      }
    }

    @Override
    public boolean isCancelled() {
      return batches.isStopped();
    }
  }
}
