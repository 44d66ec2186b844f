package games.iroko.cli.command;

import games.iroko.cli.report.Figures;
import games.iroko.cli.report.Json;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.search.Soundness;
import games.iroko.core.spi.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Count the move sequences of exactly one length.", sortOptions = false)
final class PerftCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RULES", arity = "1..*", description = RulesCommand.HELP)
  private List<String> rules = List.of();

  @Option(
      names = "--depth",
      paramLabel = "D",
      required = true,
      description = "The length, from 0 to 1000. Each step takes several times longer.")
  private int depth;

  @Mixin private final StartOptions start = new StartOptions();

  @Option(names = "--json", description = Json.HELP)
  private boolean json;

  private final Terminal terminal;

  PerftCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    State<?> state = start.start(rules, 1).state();
    Soundness.check(state.game());
    Simulator[] games = new Simulator[(int) Checks.within("depth", depth, 0, 1000) + 1];
    Arrays.setAll(games, ply -> state.simulator());
    long count = depth == 0 ? 1 : count(games, depth);
    if (json) {
      new Json()
          .put("rules", state.game().toString())
          .put("depth", depth)
          .put("count", count)
          .print(terminal);
    } else {
      terminal
          .out()
          .println(
              state.game()
                  + ": "
                  + Figures.count(count, "sequence")
                  + " of "
                  + Figures.count(depth, "move"));
    }
    return 0;
  }

  private static long count(Simulator[] games, int left) {
    long legal = games[left].legal();
    if (left == 1) {
      return Long.bitCount(legal);
    }
    long count = 0;
    for (; legal != 0; legal &= legal - 1) {
      games[left].copyInto(games[left - 1]);
      games[left - 1].apply(Long.numberOfTrailingZeros(legal));
      count += count(games, left - 1);
    }
    return count;
  }
}
