package games.iroko.cli.run;

import games.iroko.cli.terminal.ExitStatus;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.arena.Forfeit;
import games.iroko.core.arena.Run;
import java.time.Duration;
import java.util.List;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Times a run, shows a progress bar once it turns out to be long, and stops it at Ctrl-C. */
public final class Watch implements AutoCloseable {
  private static final double LONG_SECONDS = 0.7;
  private static final int WIDTH = 78;

  private final Terminal terminal;
  private final Plan plan;
  private final long started = System.nanoTime();
  private @Nullable ProgressBar bar;

  /** Starts the clock. */
  public Watch(Terminal terminal, Plan plan) {
    this.terminal = terminal;
    this.plan = plan;
  }

  /** The plan's run, which reports its progress here and stops at Ctrl-C. */
  public Run run() {
    return plan.run().withProgress(this::show).cancelledWhen(terminal.catchInterrupt());
  }

  /** The time since the clock started. */
  public double seconds() {
    return (double) (System.nanoTime() - started) / 1e9;
  }

  private void show(long done) {
    if (bar == null && terminal.showsProgress() && seconds() > LONG_SECONDS) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(plan.games())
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

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw(" ".repeat(WIDTH) + "\r");
    }
  }

  /** Tells of forfeits and of an early stop, and returns the exit status. */
  public static int conclude(Terminal terminal, Plan plan, long played, List<Forfeit> forfeits) {
    for (Forfeit forfeit : forfeits) {
      terminal.error("game " + forfeit.game() + " was forfeited by " + forfeit.reason());
      terminal.err().print(forfeit.record());
      terminal.err().flush();
    }
    if (played == plan.games()) {
      return 0;
    }
    terminal.error(
        "interrupted after " + played + " of " + plan.games() + " games; no file was written");
    return ExitStatus.INTERRUPTED;
  }
}
