package games.iroko.cli.terminal;

/** What the process exits with, when a command does not succeed. */
public final class ExitStatus {
  /** Rules, a position, a file or a player was refused. */
  public static final int BAD_INPUT = 1;

  /** The arguments do not fit the command. */
  public static final int BAD_USAGE = 2;

  /** Ctrl-C stopped a run. Shells give this status to a process that SIGINT ends. */
  public static final int INTERRUPTED = 130;

  private ExitStatus() {}
}
