package games.iroko.cli.run;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.agent.Readiness;
import games.iroko.solver.Layer;
import games.iroko.solver.TableFolder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows a progress bar for each long step of work on tables, and keeps the times of builds. */
public final class TableWatch implements TableFolder.Listener, Readiness, AutoCloseable {
  private static final double LONG_SECONDS = 0.7;
  private static final int WIDTH = 78;
  private static final int TICKS = 1000;

  /** The share of a step after which its pace is known. */
  private static final double PACED = 0.05;

  private final Terminal terminal;
  private final Map<Layer, Duration> times = new HashMap<>();
  private final long started = System.nanoTime();
  private String step = "";
  private double stepStarted;
  private boolean shown;
  private volatile boolean drawn;
  private volatile double expectedEnd;
  private @Nullable ProgressBar bar;

  /** Starts the clock. */
  public TableWatch(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The time since the clock started. */
  public double seconds() {
    return (double) (System.nanoTime() - started) / 1e9;
  }

  /** When on that clock the step under way will end, at its pace so far. */
  public double expectedEnd() {
    return Math.max(expectedEnd, seconds());
  }

  /** How long a table took, if it was built now. */
  public synchronized Optional<Duration> timeOf(Layer layer) {
    return Optional.ofNullable(times.get(layer));
  }

  @Override
  public synchronized void progress(String name, double share) {
    if (!name.equals(step)) {
      close();
      step = name;
      stepStarted = seconds();
      shown = false;
    }
    double spent = seconds() - stepStarted;
    expectedEnd = spent > LONG_SECONDS && share > PACED ? stepStarted + spent / share : 0;
    if (!shown && spent > LONG_SECONDS) {
      shown = true;
      show(share, spent);
    }
    if (bar != null) {
      bar.stepTo((long) (TICKS * share));
    }
  }

  private void show(double share, double spent) {
    if (!terminal.showsProgress()) {
      terminal.err().println(step + " ...");
      return;
    }
    bar =
        new ProgressBarBuilder()
            .setTaskName(step)
            .setInitialMax(TICKS)
            .setUnit("%", TICKS / 100)
            .startsFrom((long) (TICKS * share), Duration.ofMillis((long) (1000 * spent)))
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(200)
            .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
            .build();
  }

  @Override
  public synchronized void built(Layer layer, Duration time) {
    times.put(layer, time);
  }

  @Override
  public synchronized void warn(String sentence) {
    close();
    terminal.error(sentence);
  }

  /** Shows a line of status in place of the last, if standard error is a terminal. */
  public synchronized void status(String line) {
    if (terminal.showsProgress()) {
      draw((line + " ".repeat(WIDTH)).substring(0, WIDTH));
    }
  }

  private void draw(String line) {
    drawn = !line.isBlank();
    terminal.err().print("\r" + line);
    terminal.err().flush();
  }

  /** Clears the bar or the status. */
  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
    if (drawn) {
      draw(" ".repeat(WIDTH) + "\r");
    }
  }
}
