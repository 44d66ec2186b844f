package games.iroko.web;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Checks;
import java.util.Map;

/**
 * What the page may ask. Nothing is kept: a game goes in and out as its record. Each answer is
 * plain data, which has {@code error} for what the engine refuses.
 */
final class Questions {
  private Questions() {}

  static Map<String, Object> answer(String name, String text, String second, String third) {
    try {
      return switch (name) {
        case "rules" -> Setup.describe(Games.parse(text));
        case "start" -> start(text, second, third).opened();
        case "list" -> Shelf.list(text, Integer.parseInt(second));
        case "resume" -> new Sitting(match(text)).opened();
        case "adopt" -> Sitting.adopting(match(text)).opened();
        case "play" -> new Sitting(match(text)).play(second);
        case "follow" -> new Sitting(match(text)).follow(second);
        case "think" -> new Sitting(match(text)).think(Integer.parseInt(second));
        case "undo" -> new Sitting(match(text)).undo();
        case "hint" -> new Advice(match(text), Integer.parseInt(second)).hint();
        case "thoughts" -> new Advice(match(text), Integer.parseInt(second)).thoughts();
        case "review" -> new Advice(match(text), Integer.parseInt(second)).review();
        case "at" ->
            new Frames(match(text), third.equals("theirs")).withHistory(Integer.parseInt(second));
        default -> throw new IllegalArgumentException(name);
      };
    } catch (BadInputException e) {
      return Map.of("error", e.message().data());
    }
  }

  /** Starts a game between the agents, listed as {@code --agents} lists them. */
  private static Sitting start(String rules, String agents, String seed) {
    Chance chance =
        Chance.seeded(Checks.number("the seed", seed.trim(), Long.MIN_VALUE, Long.MAX_VALUE));
    return new Sitting(Match.start(Games.parse(rules), chance).withTag(Seating.AGENTS, agents));
  }

  private static Match<?> match(String record) {
    return RecordReader.of("the saved game", record).only().replaySeeded();
  }
}
