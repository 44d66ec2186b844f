package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.report.Pictures;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "List a game's options, presets and players.", sortOptions = false)
final class RulesCommand implements Callable<Integer> {
  static final String HELP =
      "A game, then presets and options: whot classic players=4. See iroko rules GAME.";

  @Parameters(
      paramLabel = "GAME",
      arity = "1..*",
      description = "whyo or whot. With presets or options, their values are shown.")
  private List<String> rules = List.of();

  @CommandLine.Option(names = "--json", description = Json.HELP)
  private boolean json;

  private final Terminal terminal;

  RulesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Game<?> game = Games.parse(String.join(" ", rules));
    Settings settings = Settings.of(game);
    RuleBook book = settings.book();
    if (json) {
      new Json().putAll(settings.data()).put("agents", Player.names(game)).print(terminal);
      return 0;
    }
    String heading = book.options().isEmpty() ? game + " has no options." : "Options of " + game;
    terminal.out().println(terminal.styled("bold", heading));
    CommandLine.Help.TextTable table =
        CommandLine.Help.TextTable.forColumnWidths(
            CommandLine.Help.defaultColorScheme(terminal.ansi()), 26, 54);
    table.indentWrappedLines = 0;
    for (Option option : book.options()) {
      String values =
          option.choices().isEmpty()
              ? option.min() + " to " + option.max()
              : String.join(", ", option.choices());
      table.addRowValues(
          "  " + option.name() + "=" + settings.get(option),
          option.meaning() + " (" + values + ")");
    }
    terminal.out().println(table);
    List<String> added = Pictures.addedRules(game);
    added.forEach(terminal.out()::println);
    terminal.out().print(added.isEmpty() ? "" : System.lineSeparator());
    terminal.out().println(terminal.styled("bold", "Presets"));
    book.presets()
        .forEach(
            (name, words) ->
                terminal
                    .out()
                    .println(
                        String.format(
                            "  %-10s%s", name, words.isEmpty() ? "sets nothing" : words)));
    terminal.out().println();
    terminal.out().println(terminal.styled("bold", "Players"));
    terminal.out().println("  " + Text.printable(String.join(", ", Player.names(game))));
    return 0;
  }
}
