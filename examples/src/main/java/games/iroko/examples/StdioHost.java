package games.iroko.examples;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Host} with bots in seats 1 to 3, and seat 0 on standard input and output, as one JSON
 * object a line. Its client sends {@code seen} to connect, with {@code move} to play. It gets
 * updates, and {@code refused} with a message. When the input ends, it has left.
 */
public final class StdioHost {
  private static final Gson GSON = new Gson();

  private final Host host;
  private final Map<Integer, Client> bots = new HashMap<>();

  /** What a client sends. */
  private record Request(@Nullable Integer seen, @Nullable String move) {}

  private StdioHost(Path file) {
    host = new Host(file);
    for (int seat = 1; seat < 4; seat++) {
      Client bot = new Client();
      bots.put(seat, bot);
      host.connect(seat, bot.seen, bot);
    }
  }

  /** Takes the file in which to keep the game. */
  public static void main(String[] args) throws IOException {
    StdioHost table = new StdioHost(Path.of(args.length > 0 ? args[0] : "table.txt"));
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      table.answer(line);
      table.playBots();
    }
    table.host.drop(0);
    table.playBots();
  }

  private void answer(String line) {
    try {
      Request request = GSON.fromJson(line, Request.class);
      if (request == null || request.seen() == null) {
        throw new JsonParseException("seen is missing");
      }
      if (request.move() == null) {
        host.connect(0, request.seen(), StdioHost::send);
      } else {
        host.receive(0, request.move(), request.seen());
      }
    } catch (BadInputException refusal) {
      send(Map.of("refused", refusal.message().data()));
    } catch (JsonParseException e) {
      send(
          Map.of(
              "refused",
              Message.of("bad-input", "send a JSON object with seen, and any move").data()));
    }
  }

  private static void send(Map<String, Object> data) {
    System.out.println(GSON.toJson(data));
  }

  private void playBots() {
    Client any = requireNonNull(bots.get(1));
    for (Client bot = bots.get(any.view().turn()); bot != null; bot = bots.get(any.view().turn())) {
      host.receive(bot.view().seat(), bot.chooseMove(), bot.seen);
    }
  }
}
