package games.iroko.cli.run;

import games.iroko.cli.terminal.ExitStatus;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.arena.Forfeit;
import games.iroko.core.arena.Outputs;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.RunFailedException;
import games.iroko.core.arena.Sprt;
import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;
import games.iroko.core.spi.Text;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Sees a run through: its time, a progress bar once it turns out to be long, its files, and however
 * it ends.
 */
public final class Watch implements AutoCloseable {
  private static final double LONG_SECONDS = 0.7;
  private static final int WIDTH = 78;
  private static final int MOST_FRAMES = 20;

  private final Terminal terminal;
  private final Plan plan;
  private final TableWatch preparations;
  private final long started = System.nanoTime();
  private final Outputs outputs = new Outputs();
  private BooleanSupplier cancelled = () -> false;
  private @Nullable ProgressBar bar;
  private @Nullable RunFailedException failure;
  private boolean storedOnly;
  private boolean whole;
  private long played;
  private double took;

  /** Given up to report a run whose agent has filled the heap, and holds on to it. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[4 << 20];

  /** Starts the clock. */
  public Watch(Terminal terminal, Plan plan) {
    this.terminal = terminal;
    this.plan = plan;
    this.preparations = new TableWatch(terminal);
  }

  /** The plan's run, which reports its progress here and stops at Ctrl-C. */
  public Run run() {
    cancelled = outputs.orUnwritten(terminal.catchInterrupt());
    return plan.run().withReadiness(preparations).withProgress(this::show).cancelledWhen(cancelled);
  }

  /** The same run as a report of a checkpoint, which is whole with however many games it holds. */
  public Run storedIn(Path checkpoint) {
    storedOnly = true;
    return run().withCheckpoint(checkpoint).storedOnly();
  }

  /** The files, which get the games that the {@link #listener()} hears of. */
  public Outputs outputs() {
    return outputs;
  }

  /** What writes the files, if there are any. One that cannot be written stops the run. */
  public Optional<Consumer<PlayedGame>> listener() {
    return outputs.isEmpty() ? Optional.empty() : Optional.of(outputs);
  }

  /** The tally of a simulation, or as much of it as there was when it failed. */
  public Tally simulate(Supplier<Tally> games) {
    Tally tally = play(games, RunFailedException::tally);
    end(tally.games(), false);
    return tally;
  }

  /** The same for an arena. */
  public Standings arena(Supplier<Standings> games) {
    Standings standings = play(games, RunFailedException::standings);
    end(standings.games(), standings.sprt().filter(Sprt::isOver).isPresent());
    return standings;
  }

  private <T> T play(Supplier<T> games, Function<RunFailedException, Optional<T>> soFar) {
    try {
      return games.get();
    } catch (RunFailedException e) {
      reserve = null;
      failure = e;
      return soFar.apply(e).orElseThrow();
    }
  }

  private void end(long games, boolean decided) {
    took = elapsed();
    played = games;
    whole =
        failure == null
            && (decided || games == plan.games() || (storedOnly && !cancelled.getAsBoolean()));
    closeBar();
    outputs.finish(whole);
  }

  /** Whether the run has ended as planned. */
  public boolean isWhole() {
    return whole;
  }

  /** The time that the run took. */
  public double seconds() {
    return took;
  }

  private boolean isEndless() {
    return plan.games() == Run.MOST_GAMES;
  }

  private double elapsed() {
    return (double) (System.nanoTime() - started) / 1e9;
  }

  private void show(long done) {
    preparations.close();
    if (bar == null && terminal.showsProgress() && elapsed() > LONG_SECONDS) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(isEndless() ? -1 : plan.games())
              .startsFrom(done, Duration.ofNanos(System.nanoTime() - started))
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  private void draw(String line) {
    terminal.err().print("\r" + line);
    terminal.err().flush();
  }

  private void closeBar() {
    preparations.close();
    if (bar != null) {
      bar.close();
      bar = null;
      draw(" ".repeat(WIDTH) + "\r");
    }
  }

  @Override
  public void close() {
    closeBar();
    outputs.close();
  }

  /** Tells of forfeits and of an early end, and returns the exit status. */
  public int conclude(List<Forfeit> forfeits) {
    Set<String> traces = new HashSet<>();
    for (Forfeit forfeit : forfeits) {
      terminal.error("game " + forfeit.game() + " was forfeited by " + forfeit.reason());
      terminal
          .err()
          .print((traces.add(forfeit.stackTrace()) ? forfeit.stackTrace() : "") + forfeit.record());
      terminal.err().flush();
    }
    List<Path> kept = outputs.kept();
    UncheckedIOException lost = outputs.unwritten().orElse(null);
    if (lost != null) {
      terminal.error(
          lost.getMessage()
              + (whole && !kept.isEmpty()
                  ? "; the games are also in " + Text.join(" and ", kept)
                  : ""));
    }
    if (failure != null) {
      explain(failure, plan.onFault() == Run.OnFault.STOP && !forfeits.isEmpty());
    }
    boolean failed = failure != null || lost != null || terminal.wasExited();
    if (!whole) {
      terminal.error(
          (failed ? "stopped" : "interrupted")
              + " after "
              + played
              + (isEndless() ? "" : " of " + plan.games())
              + " games; "
              + (kept.isEmpty()
                  ? "no file was written"
                  : "they are in " + Text.join(" and ", kept)));
    }
    return failed ? ExitStatus.BAD_INPUT : whole ? 0 : ExitStatus.INTERRUPTED;
  }

  private void explain(RunFailedException failed, boolean toldAsForfeit) {
    Throwable cause = failed.getCause();
    if (cause instanceof OutOfMemoryError) {
      terminal.error(
          failed.getMessage()
              + "; ask for fewer threads or less memory=, or raise -Xmx in JAVA_OPTS");
    } else if (!toldAsForfeit) {
      terminal.error(String.valueOf(failed.getMessage()));
      if (cause != null
          && !(cause instanceof UncheckedIOException || cause instanceof BadInputException)) {
        Stream.of(cause.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().startsWith(Run.class.getPackageName()))
            .limit(MOST_FRAMES)
            .forEach(frame -> terminal.err().println("    at " + Text.printable(frame.toString())));
      }
    }
  }
}
