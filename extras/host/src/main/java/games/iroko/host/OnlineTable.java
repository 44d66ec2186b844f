package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Leave;
import games.iroko.core.Violation;
import games.iroko.core.files.WholeFile;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import games.iroko.host.Seat.Holder;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One game, played online. Tell it what happens, and carry out the {@link Orders} that it returns.
 * It opens no socket, starts no thread and reads no clock. Each client is a {@link Guest}.
 *
 * <pre>{@code
 * OnlineTable table = OnlineTable.open(Terms.of(game).withMachines(2, 3));
 * String token = table.token(0);                     // for seat 0's player alone
 * obey(table.receive(connection, text, Instant.now()));
 * obey(table.drop(connection, Instant.now()));
 * obey(table.wake(Instant.now()));
 * }</pre>
 *
 * <p>A table is not thread-safe. Hold one lock around each call and the saving and sending that
 * follow it. Separate tables need no common lock.
 */
public final class OnlineTable {
  /** The most characters in a client's message. */
  public static final int LONGEST_MESSAGE = 1024;

  private static final RandomGenerator SECURE = new SecureRandom();

  private final TableState state;
  private final Audience audience;
  private final Turns turns;
  private final Lobby lobby;
  private final Door door;
  private final Requests requests;
  private final RandomGenerator random;

  /** Whether it was loaded after a restart, and has yet to be told the time. */
  private boolean hasRestarted;

  /** Whether it lives for one request, so that a search's answer must be saved too. */
  private boolean isResumed;

  private OnlineTable(TableState state, RandomGenerator random) {
    this.state = state;
    this.random = random;
    audience = new Audience(state, this::millisLeft);
    turns = new Turns(state, audience);
    lobby = new Lobby(state, audience, turns, random);
    door = new Door(state, audience, turns);
    requests = new Requests(state, audience, turns, lobby, door);
  }

  /** A new table. Save it before you hand out its {@link #token tokens}. */
  public static OnlineTable open(Terms terms) {
    return open(terms, SECURE);
  }

  /** Tests fix the tokens, the host's share and the machines' dice. */
  static OnlineTable open(Terms terms, RandomGenerator random) {
    List<Seat> seats = new ArrayList<>();
    for (int number = 0; number < terms.game.seats(); number++) {
      boolean isMachine = terms.machines.contains(number);
      Seat seat =
          new Seat(
              isMachine ? "" : Lobby.secret(random),
              isMachine ? Holder.MACHINE : Holder.HUMAN,
              terms.players.getOrDefault(number, terms.player));
      seat.name = terms.names.getOrDefault(number, "");
      seat.isNamedByServer = !seat.name.isEmpty();
      seats.add(seat);
    }
    return new OnlineTable(new TableState(terms, seats), random);
  }

  /**
   * After a restart, the table that wrote this {@link #toText() text}, with nobody connected. Call
   * {@link #wake} on it, from when the present turn has its full time again.
   *
   * @throws BadInputException with the code {@code bad-save}, if the text is damaged
   */
  public static OnlineTable fromText(String text) {
    return fromText(text, Games::parse);
  }

  /**
   * Like {@link #fromText(String)}, with a reader of rules text for a game that is not registered.
   */
  public static OnlineTable fromText(String text, Function<String, ? extends Game<?>> rules) {
    return fromText(text, rules, SECURE);
  }

  static OnlineTable fromText(
      String text, Function<String, ? extends Game<?>> rules, RandomGenerator random) {
    OnlineTable table = new OnlineTable(TableText.read(text, rules, false), random);
    table.hasRestarted = true;
    return table;
  }

  /**
   * Between requests, the table that wrote this text just as it was: its connections and clocks go
   * on.
   *
   * @throws BadInputException with the code {@code bad-save}, if the text is damaged
   */
  public static OnlineTable resume(String text) {
    return resume(text, SECURE);
  }

  static OnlineTable resume(String text, RandomGenerator random) {
    OnlineTable table = new OnlineTable(TableText.read(text, Games::parse, true), random);
    table.isResumed = true;
    return table;
  }

  /**
   * The secret that holds a seat. Give it to that seat's player alone.
   *
   * @throws BadInputException if the terms gave that seat to a machine
   */
  public String token(int seat) {
    Checks.within("a seat", seat, 0, state.seats.size() - 1);
    String token = state.seats.get(seat).token;
    if (token.isEmpty()) {
      throw new BadInputException("seat " + seat + " is a machine's, and has no token");
    }
    return token;
  }

  /**
   * Takes a client's message. Whatever is wrong with it, the sender gets a refusal with a code, and
   * nothing changes but by the passing of time.
   *
   * @param connection any name that no other connection to this table has
   */
  @CheckReturnValue
  public Orders receive(String connection, String message, Instant now) {
    requireNonNull(connection, "connection");
    // Time passes first, so a move is late or not however promptly the table was woken.
    advanceTo(now);
    try {
      requests.handle(connection, JsonFields.ofClient(message));
    } catch (BadInputException refused) {
      audience.send(connection, Audience.refusal(refused.message()));
    }
    return wake(now);
  }

  /** Notes that a connection has closed. Its seat is kept, and the clock runs on. */
  @CheckReturnValue
  public Orders drop(String connection, Instant now) {
    state.mustSave |= state.listeners.remove(state.listener(connection));
    return wake(now);
  }

  /** Does whatever is due. It does no harm to call this early or twice. */
  @CheckReturnValue
  public Orders wake(Instant now) {
    advanceTo(now);
    return orders();
  }

  /**
   * Sends a seat's human away, whose token then holds nothing. Before the deal the seat is empty
   * again, with a new {@link #token}. In a game, it leaves.
   *
   * @throws BadInputException if no human has that seat
   */
  @CheckReturnValue
  public Orders remove(int seat, Instant now) {
    String token = token(seat);
    advanceTo(now);
    state.removed.add(token);
    state.listenersOf(seat).forEach(device -> door.dismiss(device, Refusal.REMOVED));
    Match<?> match = state.match;
    Seat place = state.seats.get(seat);
    place.token = Lobby.secret(random);
    state.mustSave = true;
    if (match == null) {
      lobby.vacate(seat);
    } else if (state.phase == Phase.PLAYING
        && !match
            .state()
            .check(Leave.of(seat))
            .equals(Optional.of(Violation.General.NOT_PLAYING))) {
      turns.leave(seat);
    } else {
      place.holder = Holder.LEFT;
    }
    return wake(now);
  }

  /** Closes the table for good, with no result unless its game has ended. */
  @CheckReturnValue
  public Orders cancel(Instant now) {
    advanceTo(now);
    state.begin(Phase.CANCELLED);
    return wake(now);
  }

  private void advanceTo(Instant now) {
    state.setTime(requireNonNull(now, "now").toEpochMilli());
    if (hasRestarted && state.phase == Phase.WAITING) {
      // The save may be older than seals that were shown, and shares that were given for them.
      state.nextAttempt();
    }
    hasRestarted = false;
    do {
      state.runClock();
    } while (step());
    audience.announce();
  }

  /** Does one thing that is due, and returns whether there was one. */
  private boolean step() {
    Long due = due();
    boolean isDue = due != null && state.now >= due;
    return switch (state.phase) {
      case WAITING -> lobby.closeSeats(isDue);
      case SEALED -> lobby.closeShares(isDue);
      case PLAYING -> turns.moveForSeat(isDue);
      case OVER -> lobby.rematch();
      case CANCELLED -> false;
    };
  }

  /** When the wait for humans or shares ends, or the turn of a human, or the pause of a machine. */
  private @Nullable Long due() {
    Long time =
        isOver() ? null : state.phase == Phase.PLAYING ? (Long) turns.patience() : lobby.patience();
    return state.since == null || time == null ? null : state.since + time;
  }

  private Optional<Long> millisLeft() {
    Long due = due();
    return due == null || (state.phase == Phase.PLAYING && !turns.awaitsHuman())
        ? Optional.empty()
        : Optional.of(Math.max(0, due - state.now));
  }

  private Orders orders() {
    Long due = due();
    Search search = state.search;
    Runnable toRun = null;
    if (search != null) {
      due = due != null && state.now >= due ? (Long) search.limit : due;
      boolean isFound = search.answer != null;
      if (!search.isOrdered && !isFound) {
        search.seed = random.nextLong();
        toRun = search;
      }
      state.mustSave |= isResumed && isFound && search.isOrdered && !search.isSaved;
      search.isSaved = isFound;
      search.isOrdered |= !isFound;
    }
    Orders orders =
        new Orders(
            state.mustSave,
            audience.takeLetters(),
            Optional.ofNullable(toRun),
            Optional.ofNullable(due).map(Instant::ofEpochMilli));
    state.changed = state.mustSave ? (Long) state.now : state.changed;
    state.mustSave = false;
    return orders;
  }

  /** How far the table has come. */
  public Phase phase() {
    return state.phase;
  }

  /** Who has each seat. */
  public List<Occupant> seats() {
    return List.copyOf(state.occupants());
  }

  /** The seat to move, or -1 while no game is on. */
  public int turn() {
    return state.phase == Phase.PLAYING ? requireNonNull(state.match).state().turn() : -1;
  }

  /** For {@link Rooms}, which reads its connections and when it last changed. */
  TableState state() {
    return state;
  }

  /** Whether the game has ended, or the table was cancelled. */
  public boolean isOver() {
    return state.phase == Phase.OVER || state.phase == Phase.CANCELLED;
  }

  /**
   * The finished game, with its outcome and record. Empty until then, and again once a rematch
   * begins.
   */
  public Optional<Match<?>> result() {
    return Optional.<Match<?>>ofNullable(state.match).filter(match -> match.state().isOver());
  }

  /** The whole table as one text. It holds the tokens and the key, so show it to no player. */
  public String toText() {
    return TableText.write(state);
  }

  /**
   * Writes {@link #toText()} to a file that only its owner can read, whole or not at all.
   *
   * @throws UncheckedIOException if the file cannot be written
   */
  public void save(Path path) {
    WholeFile.write(path, true, toText());
  }

  /** Gives away no secret, so it is safe to log. */
  @Override
  public String toString() {
    return "a table of " + state.terms.game + ", " + Text.word(state.phase);
  }
}
