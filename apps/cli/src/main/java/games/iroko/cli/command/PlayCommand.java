package games.iroko.cli.command;

import games.iroko.cli.play.Saves;
import games.iroko.cli.play.Session;
import games.iroko.cli.terminal.Terminal;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Play a game in the terminal.", sortOptions = false)
final class PlayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RULES", arity = "0..*", description = RulesCommand.HELP)
  private List<String> rules = List.of();

  @Option(
      names = "--agents",
      paramLabel = "human,A",
      description =
          "human or a player for each seat; the last fills the rest (default: human,medium).")
  private @Nullable String agents;

  @Mixin private final StartOptions start = new StartOptions();

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Go on with a saved game, in place of RULES.")
  private @Nullable Path resume;

  @Mixin private final Overwrite overwrite = new Overwrite();

  private final Terminal terminal;

  PlayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    StartOptions.Opened opened = start.open(terminal, rules, resume, new SecureRandom().nextLong());
    Saves saves = new Saves(terminal, overwrite.anyFile);
    if (resume != null) {
      saves.remember(resume, opened.match());
    }
    Session.play(terminal, opened.match(), agents, opened.seed(), saves);
    return 0;
  }
}
