package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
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
          "whot quick players=3 last-card=on with=catch,check-up",
          "whyo");
  private static final int TURN_MILLIS = 30_000;
  private static final long START = 1_000_000_000;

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

  /** A save to which the host goes back at its next crash, once. */
  private String olderSave;

  private boolean mayGoBack;
  private final boolean livesForOneRequest;

  /** How far the host's clock has stepped back. */
  private long lag;

  private boolean wasCalledOff;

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
    mayGoBack = odds(3);
    livesForOneRequest = odds(8);
    if (odds(3)) {
      within(
          120_000,
          () -> {
            note("clock steps");
            lag += 3_600_000;
          });
    }
    for (int seat = odds(3) ? View.SPECTATOR : 0; seat < coming; seat++) {
      Client client = new Client(seat);
      clients.add(client);
      within(5_000, client::connect);
      if (seat != View.SPECTATOR && odds(6)) {
        within(5_000, () -> peekFromSecondDevice(client.seat));
      }
    }
  }

  private void peekFromSecondDevice(int seat) {
    note("second devices");
    Client device = new Client(seat);
    device.isPeeking = true;
    device.connect();
    within(1_000, () -> device.drop(device.connection));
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
    clients.removeIf(client -> client.hasLostSeat);
    for (Client client : clients) {
      tally.merge("went back", (long) client.guest.wentBack(), Long::sum);
      assertThat(client.guest.view()).contains(match.view(client.seat));
      // A move that was acknowledged and then lost would show here, or as a misfit of the deal.
      assertThat(client.guest.updates()).hasSameSizeAs(history);
      Secrets.checkUpdates(client.guest.updates(), client.seat, history);
      if (client.seat != View.SPECTATOR && match.state().game().usesChance()) {
        String verdict = client.guest.verdict().orElseThrow().code();
        // A seat is out of the deal only if its share was missing, or its second device gave one.
        boolean isInDeal =
            match
                .tag("Shares")
                .orElseThrow()
                .contains(client.guest.toBrief().split("share=")[1].substring(0, 64));
        assertThat(verdict)
            .matches(
                !isInDeal ? "not-sealed" : wasCalledOff ? "verified(-after-retries)?" : "verified");
        note(verdict);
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
    return Instant.ofEpochMilli(START + now - lag);
  }

  private void obey(Orders orders) {
    // The process dies before it has saved, or before it has sent, or after both.
    int stage = odds(table.toString().endsWith("playing") ? 300 : 40) ? random.nextInt(3) : 3;
    if (stage > 0 && orders.mustSave()) {
      saved = table.toText();
      olderSave = mayGoBack && olderSave == null && odds(10) ? saved : olderSave;
      wasCalledOff |= table.phase() == Phase.WAITING && table.state().attempt > 0;
    }
    if (stage > 1) {
      orders.letters().forEach(this::post);
      OnlineTable searching = table;
      orders.search().ifPresent(search -> within(1_500, () -> think(searching, search)));
      long time =
          orders.wakeAt().map(at -> now + Duration.between(time(), at).toMillis()).orElse(-1L);
      assertThat(time - now).as("the wait").isLessThanOrEqualTo(TURN_MILLIS);
      if (time >= 0 && time != wakeAt) {
        future.add(new Happening(time, count++, () -> ring(time)));
      }
      wakeAt = time;
    }
    if (stage < 3) {
      crash();
    } else if (livesForOneRequest && table.state().search == null) {
      note("resumes");
      table = OnlineTable.resume(saved, random.split());
    }
  }

  private void ring(long time) {
    if (time == wakeAt) {
      wakeAt = -1;
      wakeIf(true);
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
    Runnable arrival = () -> client.take(letter.connection(), letter.text());
    // Updates may overtake each other and come twice. Other messages keep their place.
    boolean isUpdate = letter.text().startsWith("{\"type\":\"update\"");
    long time =
        Math.max(
            now + random.nextInt(odds(10) ? 2_000 : 100),
            isUpdate ? client.lastInOrder : client.last);
    client.last = Math.max(client.last, time);
    client.lastInOrder = isUpdate ? client.lastInOrder : time;
    future.add(new Happening(time, count++, arrival));
    if (isUpdate && odds(40)) {
      future.add(new Happening(time + random.nextInt(3_000), count++, arrival));
    }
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
          if (olderSave != null) {
            saved = olderSave;
            olderSave = null;
            mayGoBack = false;
          }
          int at = random.nextInt(saved.length() - 1);
          String damaged =
              saved.substring(0, at)
                  + (saved.charAt(at) == 'x' ? 'y' : 'x')
                  + saved.substring(at + 1);
          assertThatThrownBy(() -> OnlineTable.fromText(damaged))
              .isInstanceOf(BadInputException.class);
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

    /** When the last letter to it arrives, and the last that no other may overtake. */
    long last;

    long lastInOrder;
    boolean isPeeking;
    boolean hasLostSeat;

    /** It joins again at each stand-in, and never moves. */
    final boolean onlyJoins = odds(12);

    Client(int seat) {
      this.seat = seat;
      guest = seat == View.SPECTATOR ? Guest.spectator() : Wire.guest(table.token(seat), random);
    }

    void connect() {
      if (isDown && !isPeeking) {
        within(5_000, this::connect);
        return;
      }
      connection = "c" + count++;
      if (isDown) {
        return;
      }
      hasLostSeat = false;
      // Nothing would bring back a first device whose seat a second one had given up.
      if (seat != View.SPECTATOR && guest.view().isEmpty() && odds(8) && !isPeeking) {
        within(2_000, this::wanderOff);
      }
      open.put(connection, this);
      send(guest.join());
      within(4_000, this::offerMove);
    }

    /**
     * Before the deal, its phone sleeps or it leaves the waiting room, for a moment or for long.
     */
    private void wanderOff() {
      if (connection != null && table.phase().compareTo(Phase.SEALED) <= 0 && !isDown) {
        note("wanderers");
        if (odds(2) && open.containsKey(connection)) {
          obey(table.receive(connection, Wire.write(guest.leave()), time()));
        }
        drop(connection);
      }
    }

    void lose(String lost, int awayMillis) {
      if (lost != null && lost.equals(connection)) {
        connection = null;
        guest = odds(5) ? Guest.fromText(odds(2) ? guest.toText() : guest.toBrief()) : guest;
        if (!isPeeking) {
          within(awayMillis, this::connect);
        }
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
        hasLostSeat |= message.get("code").equals("seat-taken");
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

    private void drop(String lost) {
      note("drops");
      within(
          10_000,
          () -> {
            if (open.remove(lost) != null) {
              obey(table.drop(lost, time()));
            }
          });
      lose(lost, guest.view().isPresent() || odds(2) ? 4 * TURN_MILLIS : 400);
    }

    private void offerMove() {
      List<?> legal = guest.view().map(View::legalMoves).orElse(List.of());
      if (!legal.isEmpty() && !onlyJoins && !isPeeking) {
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
