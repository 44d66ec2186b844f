package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One table from start to end on a bad network, with careless players and a host that crashes. */
final class Storm {
  private static final List<String> RULES =
      List.of(
          "whot",
          "whot players=4",
          "whot quick players=4 mode=knock-out",
          "whot quick players=3 mode=play-on after-draw=play reverse=7",
          "whot quick players=5 opening=command",
          "whyo");
  private static final int TURN_MILLIS = 30_000;

  private record Happening(long time, long order, Runnable action) {}

  private final SplittableRandom random;
  private final Map<String, Long> tally;
  private final PriorityQueue<Happening> future =
      new PriorityQueue<>(
          Comparator.comparingLong(Happening::time).thenComparingLong(Happening::order));
  private final List<Client> clients = new ArrayList<>();

  /** The connections that the host takes to be open. */
  private final Map<String, Client> open = new HashMap<>();

  private long now;
  private long count;
  private long wakeAt = -1;
  private OnlineTable table;
  private boolean isDown;
  private String saved;

  /** Adds what happens to the tally, by name. */
  Storm(long seed, Map<String, Long> tally) {
    this.tally = tally;
    random = new SplittableRandom(seed);
    Terms terms = Parlour.terms(RULES.get(random.nextInt(RULES.size())));
    int seats = terms.game.seats();
    int invited = 1 + random.nextInt(seats);
    int coming = odds(5) ? 1 + random.nextInt(invited) : invited;
    terms = terms.withMachines(IntStream.range(invited, seats).toArray());
    terms = coming < invited ? terms.withFillAfter(Duration.ofSeconds(20)) : terms;
    terms = odds(4) ? terms.withLeaveAfter(2) : terms.withStandInAfter(1 + random.nextInt(2));
    table = OnlineTable.open(terms.withPlayer(odds(4) ? "strong" : "hard"), random.split());
    saved = table.toText();
    for (int seat = odds(3) ? View.SPECTATOR : 0; seat < coming; seat++) {
      Client client = new Client(seat);
      clients.add(client);
      within(5_000, client::connect);
    }
  }

  /** Runs until nothing more happens, and checks what everyone then has. */
  void run() {
    while (!future.isEmpty()) {
      assertThat(count < 1_000_000).as("the game ends").isTrue();
      Happening next = future.remove();
      now = next.time;
      next.action.run();
    }
    Match<?> match = table.result().orElseThrow();
    List<Match<?>> history = new ArrayList<>();
    match.walk(0).forEach(history::add);
    tally.merge("moves", (long) match.length(), Long::sum);
    for (Client client : clients) {
      assertThat(client.guest.view()).contains(match.view(client.seat));
      // A move that was acknowledged and then lost would show here, or as a misfit of the deal.
      assertThat(client.guest.updates()).hasSameSizeAs(history);
      Secrets.checkUpdates(client.guest.updates(), client.seat, history);
      if (client.seat != View.SPECTATOR && match.state().game().usesChance()) {
        assertThat(client.guest.verdict().orElseThrow()).hasToString("deal verified");
        note("verified");
      }
    }
  }

  private boolean odds(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }

  private void note(String what) {
    tally.merge(what, 1L, Long::sum);
  }

  private void within(int millis, Runnable action) {
    future.add(new Happening(now + random.nextInt(millis), count++, action));
  }

  /** Each message takes its own time, so messages overtake each other. Some arrive twice. */
  private void carry(Runnable arrival) {
    within(odds(10) ? 2_000 : 100, arrival);
    if (odds(40)) {
      note("repeats");
      within(3_000, arrival);
    }
  }

  private Instant time() {
    return Instant.ofEpochMilli(now);
  }

  private void obey(Orders orders) {
    // The process dies before it has saved, or before it has sent, or after both.
    int stage = odds(table.toString().endsWith("playing") ? 300 : 40) ? random.nextInt(3) : 3;
    if (stage > 0 && orders.mustSave()) {
      saved = table.toText();
    }
    if (stage > 1) {
      orders.letters().forEach(this::post);
      OnlineTable searching = table;
      orders.search().ifPresent(search -> within(1_500, () -> think(searching, search)));
      long time = orders.wakeAt().map(Instant::toEpochMilli).orElse(-1L);
      if (time >= 0 && time != wakeAt) {
        future.add(new Happening(time, count++, () -> wakeIf(time == wakeAt)));
      }
      wakeAt = time;
    }
    if (stage < 3) {
      crash();
    }
  }

  private void think(OnlineTable searching, Runnable search) {
    search.run();
    wakeIf(searching == table);
  }

  private void wakeIf(boolean wanted) {
    if (wanted && !isDown) {
      obey(table.wake(time()));
    }
  }

  private void post(Orders.Letter letter) {
    Client client = open.get(letter.connection());
    Secrets.checkLetter(letter.text(), client.seat, table.isOver());
    carry(() -> client.take(letter.connection(), letter.text()));
  }

  private void crash() {
    note("restarts");
    isDown = true;
    wakeAt = -1;
    open.clear();
    for (Client client : clients) {
      String lost = client.connection;
      within(3_000, () -> client.lose(lost, 2_000));
    }
    within(
        4 * TURN_MILLIS,
        () -> {
          table = OnlineTable.fromText(saved, Games::parse, random.split());
          isDown = false;
          wakeIf(true);
        });
  }

  private final class Client {
    final int seat;
    Guest guest;

    /** Null while it has none. */
    String connection;

    Client(int seat) {
      this.seat = seat;
      guest = seat == View.SPECTATOR ? Guest.spectator() : Wire.guest(table.token(seat), random);
    }

    void connect() {
      if (isDown) {
        within(5_000, this::connect);
        return;
      }
      connection = "c" + count++;
      open.put(connection, this);
      send(guest.join());
      within(4_000, this::offerMove);
    }

    void lose(String lost, int awayMillis) {
      if (lost != null && lost.equals(connection)) {
        connection = null;
        guest = odds(5) ? Guest.fromText(guest.toText()) : guest;
        within(awayMillis, this::connect);
      }
    }

    void send(Map<String, Object> message) {
      String from = connection;
      String text = Wire.write(message);
      carry(
          () -> {
            if (open.containsKey(from)) {
              obey(table.receive(from, text, time()));
            }
          });
    }

    void take(String on, String text) {
      if (!on.equals(connection)) {
        return;
      }
      if (odds(200)) {
        drop(on);
        return;
      }
      Map<String, Object> message = Wire.read(text);
      int seen = guest.updates().size();
      guest.receive(message).ifPresent(this::send);
      if (message.get("type").equals("refused")) {
        note("refused " + message.get("code"));
      } else if (message.get("seats") instanceof List<?> seats
          && seat != View.SPECTATOR
          && seats.get(seat).equals("stand-in")) {
        note("stand-ins");
        within(TURN_MILLIS, () -> send(guest.join()));
      }
      if (guest.updates().size() > seen) {
        offerMove();
      }
    }

    /** Before the deal it comes back at once, since a missing share would cancel the table. */
    private void drop(String lost) {
      note("drops");
      within(
          10_000,
          () -> {
            if (open.remove(lost) != null) {
              obey(table.drop(lost, time()));
            }
          });
      lose(lost, guest.view().isPresent() ? 4 * TURN_MILLIS : 1_000);
    }

    private void offerMove() {
      List<?> legal = guest.view().map(View::legalMoves).orElse(List.of());
      if (!legal.isEmpty()) {
        // The first legal move is a card if there is one, which keeps games to their usual length.
        Map<String, Object> move =
            guest.move(legal.get(odds(4) ? random.nextInt(legal.size()) : 0).toString());
        within(odds(15) ? 2 * TURN_MILLIS : 3_000, () -> send(move));
      } else if (seat != View.SPECTATOR && guest.view().isPresent() && odds(200)) {
        send(odds(8) ? guest.leave() : guest.move("draw"));
      }
    }
  }
}
