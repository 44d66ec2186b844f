package games.iroko.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.files.WholeFile;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import games.iroko.host.Seat.Holder;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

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
  private final Proceedings proceedings;

  private OnlineTable(TableState state, RandomGenerator random) {
    this.state = state;
    audience = new Audience(state);
    proceedings = new Proceedings(state, audience, random);
  }

  /** A new table. Save it before you hand out its {@link #token tokens}. */
  public static OnlineTable open(Terms terms) {
    return open(terms, SECURE);
  }

  /** Tests fix the tokens, the host's share and the machines' dice. */
  static OnlineTable open(Terms terms, RandomGenerator random) {
    List<Seat> seats = new ArrayList<>();
    for (int seat = 0; seat < terms.game.seats(); seat++) {
      seats.add(
          terms.machines.contains(seat)
              ? new Seat("", Holder.MACHINE, 0)
              : new Seat(Proceedings.secret(random), Holder.HUMAN, 0));
    }
    TableState state = new TableState(terms, seats);
    state.dealer = terms.dealsFairly ? new Dealer(Proceedings.secret(random), seats.size()) : null;
    return new OnlineTable(state, random);
  }

  /**
   * The table that wrote this {@link #toText() text}, with nobody connected. Call {@link #wake} on
   * it, from when the present turn has its full time again.
   *
   * @throws BadInputException if the text is damaged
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
    return new OnlineTable(TableState.fromText(text, rules), random);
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
    proceedings.advanceTo(requireNonNull(now, "now"));
    try {
      handle(connection, read(message));
    } catch (BadInputException refused) {
      audience.refuse(connection, refused.message());
    }
    return wake(now);
  }

  /** Notes that a connection has closed. Its seat is kept, and the clock runs on. */
  @CheckReturnValue
  public Orders drop(String connection, Instant now) {
    audience.remove(connection);
    return wake(now);
  }

  /** Does whatever is due. It does no harm to call this early or twice. */
  @CheckReturnValue
  public Orders wake(Instant now) {
    proceedings.advanceTo(requireNonNull(now, "now"));
    return proceedings.orders();
  }

  private static JsonFields read(String message) {
    if (message.length() > LONGEST_MESSAGE) {
      throw new BadInputException(
          Message.of(
              "too-long",
              "a message may have at most " + LONGEST_MESSAGE + " characters",
              "what",
              "message",
              "limit",
              LONGEST_MESSAGE));
    }
    return JsonFields.parse(message, "malformed-message");
  }

  private void handle(String connection, JsonFields message) {
    switch (message.text("type")) {
      case "join" -> join(connection, message);
      case "share" -> share(seatOf(connection), message.hex("share"));
      case "move" -> proceedings.move(seatOf(connection), message.text("move"), seen(message));
      case "leave" -> proceedings.leave(seatOf(connection));
      default -> throw message.wrong("type", "join, share, move or leave");
    }
  }

  private static int seen(JsonFields message) {
    return (int) message.number("seen", -1, Integer.MAX_VALUE);
  }

  private int seatOf(String connection) {
    int seat = audience.seatOf(connection).orElse(View.SPECTATOR);
    Refusal.NOT_SEATED.when(seat == View.SPECTATOR);
    return seat;
  }

  private void join(String connection, JsonFields message) {
    int seat = message.has("token") ? seatHeldBy(message.text("token")) : View.SPECTATOR;
    Holder holder = seat == View.SPECTATOR ? null : state.seats.get(seat).holder;
    Refusal.SEAT_TAKEN.when(holder == Holder.MACHINE);
    Refusal.ALREADY_JOINED.when(
        audience
            .seatOf(connection)
            .filter(had -> had != seat || holder != Holder.STAND_IN)
            .isPresent());
    int seen = message.has("seen") ? seen(message) : -1;
    Checks.within("the last update seen", seen, -1, state.lastUpdate());
    boolean lean = !message.has("lean") || message.flag("lean");
    if (holder != null) {
      if (state.phase == Phase.WAITING && state.dealer != null) {
        state.dealer.takeSeal(seat, message.hex("seal"));
      }
      proceedings.takeBack(seat);
    }
    audience.add(connection, seat, lean);
    proceedings.runClock();
    audience.greet(seen, proceedings.millisLeft());
  }

  private int seatHeldBy(String token) {
    for (int seat = 0; seat < state.seats.size(); seat++) {
      String own = state.seats.get(seat).token;
      // The time that this comparison takes tells nothing of the token.
      if (!own.isEmpty() && MessageDigest.isEqual(token.getBytes(UTF_8), own.getBytes(UTF_8))) {
        return seat;
      }
    }
    throw new BadInputException(Refusal.BAD_TOKEN.message());
  }

  private void share(int seat, String share) {
    Refusal.SHARE_NOT_WANTED.when(!state.wantsShare(seat));
    requireNonNull(state.dealer).takeShare(seat, share);
  }

  /** Whether the game has ended, or the table was cancelled before the deal. */
  public boolean isOver() {
    return state.phase == Phase.OVER || state.phase == Phase.CANCELLED;
  }

  /** The finished game, with its outcome and record. Empty until then, and if it was cancelled. */
  public Optional<Match<?>> result() {
    return Optional.ofNullable(state.phase == Phase.OVER ? state.match : null);
  }

  /** The whole table as one text. It holds the tokens and the key, so show it to no player. */
  public String toText() {
    return state.toText();
  }

  /**
   * Writes {@link #toText()} to a file that only its owner can read, whole or not at all.
   *
   * @throws UncheckedIOException if the file cannot be written
   */
  public void save(Path path) {
    try (WholeFile file = WholeFile.create(path, true)) {
      file.write(toText());
      file.commit();
    }
  }

  /** Gives away no secret, so it is safe to log. */
  @Override
  public String toString() {
    return "a table of " + state.terms.game + ", " + Text.word(state.phase);
  }
}
