package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.report.Panel;
import games.iroko.cli.report.Pictures;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show what a machine player would do, and why.", sortOptions = false)
final class ExplainCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RULES", arity = "0..*", description = RulesCommand.HELP)
  private List<String> rules = List.of();

  @Option(
      names = "--agent",
      paramLabel = "A",
      required = true,
      description = "The player, such as hard or expert:positions=50000.")
  private String agent = "";

  @Mixin private final StartOptions start = new StartOptions();

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Explain the next move of this saved game, in place of RULES.")
  private @Nullable Path record;

  @Option(names = "--json", description = Json.HELP)
  private boolean json;

  private final Terminal terminal;

  ExplainCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    StartOptions.Opened opened = start.open(terminal, rules, record, 1);
    State<?> state = opened.match().state();
    Player<View> player = Player.named(state.game(), agent);
    Decision decision = ask(player, opened);
    if (json) {
      new Json().putAll(decision.data()).print(terminal);
    } else {
      Pictures.draw(terminal, state.view(state.turn()), seat -> "Seat " + seat);
      Panel.print(
          terminal,
          Text.printable(player.name()) + " in seat " + state.turn() + " plays",
          decision);
    }
    return 0;
  }

  private static Decision ask(Player<View> player, StartOptions.Opened opened) {
    try {
      return opened.match().ask(player.newAgent(), opened.seed());
    } catch (Throwable fault) {
      if (opened.match().state().isOver() || fault instanceof OutOfMemoryError) {
        throw fault;
      }
      throw new BadInputException(player + " failed: " + Text.failure(fault));
    }
  }
}
