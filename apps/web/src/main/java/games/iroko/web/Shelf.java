package games.iroko.web;

import games.iroko.core.BadInputException;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The records of a file, a few at a time. */
final class Shelf {
  private static final int AT_A_TIME = 50;

  private Shelf() {}

  static Map<String, Object> list(String text, int from) {
    RecordReader reader = RecordReader.of("file", text);
    List<Object> games = new ArrayList<>();
    Optional<GameRecord> next = reader.next();
    for (int index = 0; next.isPresent() && games.size() < AT_A_TIME; index++) {
      if (index >= from) {
        games.add(entry(next.get()));
      }
      next = reader.next();
    }
    return Data.of("games", games, "more", next.isPresent());
  }

  private static Map<String, Object> entry(GameRecord record) {
    try {
      Match<?> match = record.replaySeeded();
      return Data.with(new Frames(match, true).now(), "solo", new Seating(match).hasOneHuman());
    } catch (BadInputException e) {
      return Map.of("error", e.message().data());
    }
  }
}
