package games.iroko.cli.command;

import static java.util.Objects.requireNonNull;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags that say where a single game starts. */
final class StartOptions {
  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The game's seed (default: 1; for play, a fresh one).")
  @Nullable Long seed;

  @Option(names = "--from", paramLabel = "POSITION", description = "Start from this position text.")
  private @Nullable String position;

  @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
  private CommandLine.Model.@Nullable CommandSpec spec;

  Match<?> start(List<String> rules, long defaultSeed) {
    Game<?> game = Games.parse(String.join(" ", rules));
    Chance chance = Chance.seeded(seed == null ? defaultSeed : seed);
    return position == null ? Match.start(game, chance) : Match.start(game, position, chance);
  }

  /** A single game, and the seed of its machine players. */
  record Opened(Match<?> match, long seed) {}

  /** The game in a file, if there is one, or else a new one. */
  Opened open(Terminal terminal, List<String> rules, @Nullable Path file, long defaultSeed) {
    CommandLine command = requireNonNull(spec).commandLine();
    if (file == null) {
      if (rules.isEmpty()) {
        throw new ParameterException(command, "Missing RULES, such as whyo or whot");
      }
      return new Opened(start(rules, defaultSeed), seed == null ? defaultSeed : seed);
    }
    if (position != null) {
      throw new ParameterException(
          command, "A saved game has its own position, so leave out --from");
    }
    try (RecordReader reader = RecordReader.openAsSaved(file)) {
      GameRecord record = reader.only();
      Match<?> match = RecordFiles.replay(terminal, record);
      Game<?> game = match.state().game();
      if (!rules.isEmpty() && !Games.parse(String.join(" ", rules)).equals(game)) {
        throw new BadInputException(
            record.place() + ": the saved game has the rules '" + game + "'; leave RULES out");
      }
      return new Opened(match, seed == null ? match.chance().seed().orElse(defaultSeed) : seed);
    }
  }
}
