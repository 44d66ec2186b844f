package games.iroko.host;

import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.record.Guest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A table and its clients on a perfect network, with a clock that the test moves. */
final class Parlour {
  /** One connection. */
  final class Client {
    final String connection = "c" + clients.size();
    final Guest guest;
    final List<String> got = new ArrayList<>();

    /** Whether it holds back its share. */
    boolean silent;

    /** Whether it takes in nothing, as a phone that sleeps. */
    boolean asleep;

    Client(Guest guest) {
      this.guest = guest;
      clients.put(connection, this);
    }

    Client join() {
      send(guest.join());
      return this;
    }

    void send(Map<String, ?> message) {
      send(Wire.write(message));
    }

    void send(String text) {
      sent.add(new Orders.Letter(connection, text));
      obey(table.receive(connection, text, now));
    }

    void drop() {
      obey(table.drop(connection, now));
    }

    View view() {
      return guest.view().orElseThrow();
    }

    /** The message for its first legal move. */
    Map<String, Object> anyMove() {
      return guest.move(view().legalMoves().get(0).toString());
    }

    Map<String, Object> last() {
      return Wire.read(got.get(got.size() - 1));
    }

    Map<String, Object> last(String type) {
      return got.stream()
          .map(Wire::read)
          .filter(message -> message.get("type").equals(type))
          .reduce((first, second) -> second)
          .orElseThrow();
    }
  }

  final SplittableRandom random;
  final Map<String, Client> clients = new HashMap<>();

  /** All that clients sent, by the sender's connection. */
  final List<Orders.Letter> sent = new ArrayList<>();

  /** Searches that wait for the test to run them, while it {@link #holdsSearches}. */
  final Deque<Runnable> searches = new ArrayDeque<>();

  boolean holdsSearches;
  boolean livesForOneRequest;
  OnlineTable table;
  Instant now = Instant.parse("2027-01-01T00:00:00Z");
  Orders orders;
  String saved;

  Parlour(Terms terms, long seed) {
    random = new SplittableRandom(seed);
    table = OnlineTable.open(terms, random.split());
    saved = table.toText();
  }

  static Terms terms(String rules) {
    return Terms.of(Games.parse(rules));
  }

  /** A client for a seat, which has not joined yet. */
  Client client(int seat) {
    return new Client(
        seat == View.SPECTATOR ? Guest.spectator() : Wire.guest(table.token(seat), random));
  }

  /** Joins the first seats. */
  List<Client> seat(int humans) {
    List<Client> seated = new ArrayList<>();
    for (int seat = 0; seat < humans; seat++) {
      seated.add(client(seat).join());
    }
    return seated;
  }

  /** The same guest after a reload, on a new connection. */
  Client reload(Client client) {
    return new Client(Guest.fromText(client.guest.toText())).join();
  }

  void pass(Duration time) {
    now = now.plus(time);
    obey(table.wake(now));
  }

  void passToNextWake() {
    pass(Duration.between(now, orders.wakeAt().orElseThrow()));
  }

  /** As after {@code kill -9}: only what the orders said to save is left. */
  void restartAfter(Duration outage) {
    table = OnlineTable.fromText(saved, Games::parse, random.split());
    pass(outage);
  }

  /** Plays one move, at random if it is a human's. */
  void step(List<Client> humans) {
    for (Client human : humans) {
      List<?> legal = human.view().legalMoves();
      if (!legal.isEmpty()) {
        human.send(human.guest.move(legal.get(random.nextInt(legal.size())).toString()));
        return;
      }
    }
    passToNextWake();
  }

  void playOut(List<Client> humans) {
    while (!table.isOver()) {
      step(humans);
    }
  }

  void obey(Orders given) {
    orders = given;
    saved = given.mustSave() ? table.toText() : saved;
    // A search belongs to the table that ordered it, which lives until the search has ended.
    if (livesForOneRequest && given.search().isEmpty()) {
      table = OnlineTable.resume(saved, random.split());
    }
    List<Runnable> answers = new ArrayList<>();
    for (Orders.Letter letter : given.letters()) {
      Client client = clients.get(letter.connection());
      client.got.add(letter.text());
      Map<String, Object> message = Wire.read(letter.text());
      if (!message.containsKey("view") && !client.asleep) {
        client
            .guest
            .receive(message)
            .filter(answer -> !client.silent)
            .ifPresent(answer -> answers.add(() -> client.send(answer)));
      }
    }
    given.search().ifPresent(searches::add);
    answers.forEach(Runnable::run);
    while (!holdsSearches && !searches.isEmpty()) {
      searches.remove().run();
      obey(table.wake(now));
    }
  }
}
