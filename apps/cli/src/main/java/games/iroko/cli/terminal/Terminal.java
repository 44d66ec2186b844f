package games.iroko.cli.terminal;

import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.files.LineReader;
import games.iroko.core.spi.Text;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The streams of one command, what they can show, and whether the user has pressed Ctrl-C. */
public final class Terminal {
  /** More than any window shows. */
  private static final int LINES_TO_SCROLL = 100;

  private final LineReader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean colour;
  private final boolean showsProgress;
  private final Outlet outlet;
  private final OutputStream errorStream;
  private final CountDownLatch finished = new CountDownLatch(1);
  private boolean hasScreen;
  private volatile boolean interrupted;
  private volatile boolean exited;
  private volatile boolean finishesFirst;

  /** Reads and writes those streams as UTF-8. */
  public Terminal(
      InputStream in, OutputStream out, OutputStream err, boolean colour, boolean showsProgress) {
    this.in = new LineReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    this.outlet = new Outlet(out);
    this.out = new PrintWriter(outlet, false, StandardCharsets.UTF_8);
    this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
    this.errorStream = err;
    this.colour = colour;
    this.showsProgress = showsProgress;
  }

  /** The process's own streams. It hears Ctrl-C, so {@link #finish} must be called. */
  public static Terminal ofProcess() {
    // Only some Windows consoles take colour unasked, and picocli knows which.
    boolean colour =
        isTerminal("out")
            && !"dumb".equals(System.getenv("TERM"))
            && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
            && (!System.getProperty("os.name").startsWith("Windows")
                || CommandLine.Help.Ansi.AUTO.enabled());
    Terminal terminal =
        new Terminal(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            colour,
            isTerminal("err"));
    terminal.hasScreen = isTerminal("out");
    Runtime.getRuntime().addShutdownHook(new Thread(terminal::shutDown));
    // What a player prints must not get into our JSON.
    System.setOut(System.err);
    return terminal;
  }

  /** A player that calls {@code System.exit} stops the command as Ctrl-C does, but as a failure. */
  private void shutDown() {
    Optional<String> caller = finished.getCount() == 0 ? Optional.empty() : Exits.caller();
    exited = caller.isPresent();
    caller.ifPresent(
        place -> err.println("iroko: System.exit was called by " + Text.printable(place)));
    interrupt();
    if (exited) {
      Runtime.getRuntime().halt(ExitStatus.BAD_INPUT);
    }
  }

  /** Whether the command was interrupted by other code's call of {@code System.exit}. */
  public boolean wasExited() {
    return exited;
  }

  /** The launcher script knows for each stream. A bare jar knows only if all are one terminal. */
  private static boolean isTerminal(String stream) {
    String known = System.getProperty("iroko.terminal." + stream);
    return known == null ? isTerminal(System.console()) : known.equals("true");
  }

  /** JDK 22 to 24 have a console even for files, and a method that JDK 17 lacks to tell. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null
          && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  /** Whether standard output has failed, so that there is no use in going on. */
  public boolean isOutputLost() {
    return outlet.failure().isPresent();
  }

  /** Flushes standard output, and turns success into failure if any of it was lost. */
  public int flushed(int status) {
    out.flush();
    // A closed pipe means only that its reader, such as head, has had enough.
    outlet
        .failure()
        .map(failure -> String.valueOf(failure.getMessage()))
        .filter(why -> !why.contains("Broken pipe"))
        .ifPresent(why -> error("cannot write standard output: " + why));
    return status == 0 && isOutputLost() ? ExitStatus.BAD_INPUT : status;
  }

  /**
   * Prints a prompt, and reads a line of standard input. Empty once that has ended.
   *
   * @throws java.io.UncheckedIOException if it cannot be read, or the line is too long
   */
  public Optional<String> ask(String prompt) {
    out.print(prompt);
    out.flush();
    try {
      String line = in.next();
      if (line == null) {
        out.println();
      }
      return Optional.ofNullable(line).map(text -> text.replace('\uFEFF', ' ').strip());
    } catch (IOException | BadInputException e) {
      throw FileErrors.of("read", "standard input", new IOException(e.getMessage(), e));
    }
  }

  /** Wipes the screen and what has scrolled off it, or else scrolls it out of sight. */
  public void clear() {
    out.flush();
    if (!hasScreen || !Screen.wipe()) {
      out.print("\n".repeat(LINES_TO_SCROLL));
    }
  }

  /** Standard output, which is buffered until it is flushed. */
  public PrintWriter out() {
    return out;
  }

  /** Standard error, which is flushed at each line. */
  public PrintWriter err() {
    return err;
  }

  /** Whether standard error can show a progress bar. */
  public boolean showsProgress() {
    return showsProgress;
  }

  /** A plain terminal that prints everything on the standard error of this one. */
  public Terminal withOutputOnError() {
    return new Terminal(InputStream.nullInputStream(), errorStream, errorStream, false, false);
  }

  /** Whether picocli may use colour. */
  public CommandLine.Help.Ansi ansi() {
    return colour ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF;
  }

  /** Text of our own in a picocli style, such as {@code bold,red}. */
  public String styled(String style, String text) {
    return colour ? ansi().string("@|" + style + " " + text + "|@") : text;
  }

  /** Prints a message on standard error, after any output that is waiting. */
  public void error(String message) {
    out.flush();
    err.println("iroko: " + Text.printable(message));
  }

  /**
   * The Ctrl-C signal. From this call on, the process waits for the command to report before it
   * exits.
   */
  public BooleanSupplier catchInterrupt() {
    finishesFirst = true;
    return () -> interrupted;
  }

  /** Does what Ctrl-C does: signals the command, and waits a while if it catches the signal. */
  public void interrupt() {
    interrupted = true;
    try {
      if (finishesFirst && !finished.await(10, TimeUnit.SECONDS)) {
        err.println("iroko: stopped without results");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Says that the command has reported, so that an interrupted process may exit. */
  public void finish() {
    finished.countDown();
  }
}
