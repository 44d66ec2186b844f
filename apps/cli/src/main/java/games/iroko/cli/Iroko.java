package games.iroko.cli;

import games.iroko.cli.command.Subcommand;
import games.iroko.cli.report.Report;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.terminal.ExitStatus;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.spi.Text;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code iroko} command. */
@Command(
    name = "iroko",
    description = "Plays, simulates and studies Whyo and Whot.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "RULES is a game, then presets and options: whot classic players=4",
      "Try: iroko play whyo"
    })
public final class Iroko implements Callable<Integer> {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // Picocli acts on it.
  private boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  private boolean version;

  private final Terminal terminal;

  private Iroko(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs a command on the process's own streams, and exits. */
  public static void main(String[] args) {
    for (File missing : OwnJars.add(System.getenv().getOrDefault("IROKO_CLASSPATH", ""))) {
      System.err.println(
          Text.printable(
              "iroko: warning: IROKO_CLASSPATH names " + missing + ", which does not exist"));
    }
    main(args, null);
  }

  /**
   * The same, with the games of {@code simulate} and {@code arena} played on a cluster, if given.
   */
  public static void main(String[] args, @Nullable Cluster cluster) {
    Terminal terminal = Terminal.ofProcess();
    int status;
    try {
      status = run(args, terminal, cluster);
    } finally {
      terminal.finish();
    }
    // YARN takes any exit for a failure, even with status 0, so a cluster's job returns.
    if (cluster == null || status != 0) {
      System.exit(status);
    }
  }

  /** Runs a command on the given streams, and returns its exit status. */
  public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
    return run(args, new Terminal(in, out, err, false, false), null);
  }

  static int run(String[] args, Terminal terminal, @Nullable Cluster cluster) {
    CommandLine line = new CommandLine(new Iroko(terminal));
    for (Subcommand command : commandsFor(args)) {
      line.addSubcommand(command.name(), command.create(terminal, cluster));
    }
    line.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.ansi()))
        .setParameterExceptionHandler((e, all) -> usageError(e, terminal))
        .setExecutionExceptionHandler(
            (e, command, parsed) -> {
              if (!(e instanceof BadInputException || e instanceof UncheckedIOException)) {
                throw e;
              }
              terminal.error(String.valueOf(e.getMessage()));
              return ExitStatus.BAD_INPUT;
            });
    try {
      return terminal.flushed(line.execute(args));
    } catch (OutOfMemoryError e) {
      terminal.error(
          "out of memory; ask for fewer threads or less memory=, or raise -Xmx in JAVA_OPTS");
      return ExitStatus.BAD_INPUT;
    } catch (ServiceConfigurationError | NoClassDefFoundError | UnsupportedClassVersionError e) {
      terminal.error(
          "cannot load a game, a rule or a player; check its class, its file under META-INF/services and IROKO_CLASSPATH: "
              + e.getMessage());
      return ExitStatus.BAD_INPUT;
    } finally {
      terminal.out().flush();
    }
  }

  /**
   * Picocli takes a while over each command that it is told of, so it hears of all only for help.
   */
  private static List<Subcommand> commandsFor(String[] args) {
    for (Subcommand command : Subcommand.ALL) {
      if (args.length > 0 && command.name().equals(args[0])) {
        return List.of(command);
      }
    }
    return Subcommand.ALL;
  }

  private static int usageError(ParameterException e, Terminal terminal) {
    CommandLine command = e.getCommandLine();
    String hint =
        command.getParent() == null
            ? "the commands are "
                + String.join(", ", Subcommand.ALL.stream().map(Subcommand::name).toList())
            : "see iroko " + command.getCommandName() + " --help";
    boolean maybeRule =
        e instanceof CommandLine.UnmatchedArgumentException unmatched
            && unmatched.isUnknownOption()
            && command.getParent() != null;
    terminal.error(
        String.valueOf(e.getMessage())
                .replaceFirst("is not (a long|an int)$", "is not a whole number in range")
            + (maybeRule ? "; house rules take no dashes, as in players=3; " : "; ")
            + hint);
    return ExitStatus.BAD_USAGE;
  }

  @Override
  public Integer call() {
    if (version) {
      terminal.out().println("iroko " + Report.version());
      return 0;
    }
    return run(new String[] {"--help"}, terminal.withOutputOnError(), null) + ExitStatus.BAD_USAGE;
  }
}
