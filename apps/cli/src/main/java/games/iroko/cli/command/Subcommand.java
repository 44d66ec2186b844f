package games.iroko.cli.command;

import games.iroko.cli.run.Cluster;
import games.iroko.cli.terminal.Terminal;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A command's name and class. The class has one constructor, which takes the terminal and, if its
 * games can be played elsewhere, the cluster.
 */
public final class Subcommand {
  /** Every command, in the order of the help. */
  public static final List<Subcommand> ALL =
      List.of(
          new Subcommand("play", PlayCommand.class),
          new Subcommand("web", WebCommand.class),
          new Subcommand("simulate", SimulateCommand.class),
          new Subcommand("arena", ArenaCommand.class),
          new Subcommand("compare", CompareCommand.class),
          new Subcommand("explain", ExplainCommand.class),
          new Subcommand("replay", ReplayCommand.class),
          new Subcommand("review", ReviewCommand.class),
          new Subcommand("solve", SolveCommand.class),
          new Subcommand("tables", TablesCommand.class),
          new Subcommand("perft", PerftCommand.class),
          new Subcommand("rules", RulesCommand.class));

  private final String name;

  // Not a constructor reference, since linking one for every command slows every start.
  private final Class<? extends Callable<Integer>> type;

  private Subcommand(String name, Class<? extends Callable<Integer>> type) {
    this.name = name;
    this.type = type;
  }

  /** What the user types. */
  public String name() {
    return name;
  }

  /** The object that picocli fills with the arguments, and calls for the exit status. */
  public Callable<Integer> create(Terminal terminal, @Nullable Cluster cluster) {
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    try {
      return type.cast(
          constructor.getParameterCount() == 1
              ? constructor.newInstance(terminal)
              : constructor.newInstance(terminal, cluster));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot make the command " + name, e);
    }
  }
}
