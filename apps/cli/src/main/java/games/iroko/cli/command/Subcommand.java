package games.iroko.cli.command;

import games.iroko.cli.run.Cluster;
import games.iroko.cli.terminal.Terminal;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A command's name, and the way to make it. */
public final class Subcommand {
  /** Every command, in the order of the help. */
  public static final List<Subcommand> ALL =
      List.of(
          local("play", PlayCommand::new),
          local("web", WebCommand::new),
          new Subcommand("simulate", SimulateCommand::new),
          new Subcommand("arena", ArenaCommand::new),
          local("compare", CompareCommand::new),
          local("explain", ExplainCommand::new),
          local("replay", ReplayCommand::new),
          local("perft", PerftCommand::new),
          local("rules", RulesCommand::new));

  private final String name;
  private final BiFunction<Terminal, @Nullable Cluster, Callable<Integer>> constructor;

  private Subcommand(
      String name, BiFunction<Terminal, @Nullable Cluster, Callable<Integer>> constructor) {
    this.name = name;
    this.constructor = constructor;
  }

  /** A command that has no use for a cluster. */
  private static Subcommand local(String name, Function<Terminal, Callable<Integer>> constructor) {
    return new Subcommand(name, (terminal, cluster) -> constructor.apply(terminal));
  }

  /** What the user types. */
  public String name() {
    return name;
  }

  /** The object that picocli fills with the arguments, and calls for the exit status. */
  public Callable<Integer> create(Terminal terminal, @Nullable Cluster cluster) {
    return constructor.apply(terminal, cluster);
  }
}
