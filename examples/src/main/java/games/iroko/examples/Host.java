package games.iroko.examples;

import games.iroko.core.Chance;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.record.Update;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A table of Whot whose clients get only plain data, ready for any JSON library. It saves after
 * every step, so it survives a restart. Call it from one thread at a time.
 */
final class Host {
  /** A client, and the number of the last update that it has. */
  private static final class Connection {
    final Consumer<Map<String, Object>> client;
    int seen;

    Connection(Consumer<Map<String, Object>> client, int seen) {
      this.client = client;
      this.seen = seen;
    }
  }

  private final Path file;
  private final Map<Integer, Connection> connections = new HashMap<>();
  private Match<WhotView> match;

  /** Goes on with the game in the file, or deals a knock-out for four. */
  Host(Path file) {
    this.file = file;
    if (Files.exists(file)) {
      try (RecordReader saved = RecordReader.open(file)) {
        match = saved.only().replay(Whot::game);
      }
    } else {
      match = Match.start(Whot.game("whot quick players=4 mode=knock-out"), Chance.secure());
      match.save(file);
    }
  }

  /** Seats a client, and sends it all that it has missed. A new one has seen -1. */
  void connect(int seat, int seen, Consumer<Map<String, Object>> client) {
    Connection connection = new Connection(client, seen);
    catchUp(seat, connection);
    connections.put(seat, connection);
  }

  /** The seat stays, and the game waits for it on its turn. */
  void disconnect(int seat) {
    connections.remove(seat);
  }

  /** Takes the move that a client sent, or throws a refusal that is safe to send back. */
  void receive(int seat, String move, int seen) {
    advance(match.play(seat, move, seen));
  }

  /** Gives up on a client, and lets the others play on. */
  void drop(int seat) {
    disconnect(seat);
    if (!match.state().isOver() && match.view(seat).place(seat).isEmpty()) {
      advance(match.leave(seat).withComment("lost its connection"));
    }
  }

  private void advance(Match<WhotView> next) {
    next.save(file);
    match = next;
    connections.forEach(this::catchUp);
  }

  private void catchUp(int seat, Connection connection) {
    for (Update<WhotView> update : match.updatesSince(seat, connection.seen)) {
      connection.client.accept(update.data());
      connection.seen = update.number();
    }
  }
}
