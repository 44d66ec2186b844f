package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The client's side of an online table: it turns the host's lean updates back into views, and does
 * its seat's part in a {@link FairDeal}. Messages are plain data, which you carry as JSON.
 *
 * <p>Send {@link #join()} on each new connection, and give every message that comes to {@link
 * #receive}. Store {@link #toBrief()} before you send anything, so that a reload forgets neither
 * the share nor the seals that it was given for. Use a guest on one thread at a time.
 */
public final class Guest {
  /** Empty for a spectator. */
  private final String token;

  private final Pledge pledge;
  private long attempt;
  private int wentBack;

  private final List<Update<?>> updates = new ArrayList<>();
  private final List<String> leanUpdates = new ArrayList<>();
  private final Set<Integer> standIns = new TreeSet<>();

  /** Updates that came before their turn, by number. */
  private final Map<Integer, String> early = new HashMap<>();

  /** A hash of the events of all its updates. */
  private long check;

  /**
   * The number, hash and state of the last update that it ever had. After a reload it may hold
   * fewer.
   */
  private int had = -1;

  private long hadCheck;
  private boolean hadEnd;

  private @Nullable String record;
  private @Nullable Message verdict;

  private Guest(String token, String secret) {
    this.token = token;
    this.pledge = new Pledge(secret);
  }

  /**
   * A guest for the seat that this token holds, with a new share.
   *
   * @throws BadInputException if the token is not one word
   */
  public static Guest of(String token) {
    return of(token, FairDeal.newShare());
  }

  /**
   * The same with a secret of 64 random hex digits, from which its shares follow. Use it for one
   * guest only.
   */
  public static Guest of(String token, String secret) {
    if (token.isEmpty() || token.chars().anyMatch(c -> c <= ' ')) {
      throw new BadInputException(Message.of("bad-token", "a token is one word, from the host"));
    }
    return new Guest(token, FairDeal.seal(secret));
  }

  /**
   * A guest with a new token of its own, which takes an empty seat at a table that has open seats.
   */
  public static Guest newcomer() {
    return of(FairDeal.newShare());
  }

  /** A guest who only watches. */
  public static Guest spectator() {
    return new Guest("", "");
  }

  /**
   * The guest that wrote this {@link #toBrief() brief} or {@link #toText() text}.
   *
   * @throws BadInputException with the code {@code bad-save}, if the text is damaged
   */
  public static Guest fromText(String text) {
    GuestText saved = GuestText.read(text);
    String token = saved.text("token");
    Guest guest =
        new Guest(
            token,
            token.isEmpty() || !saved.text("secret").isEmpty()
                ? saved.text("secret")
                : FairDeal.newShare());
    Pledge pledge = guest.pledge;
    pledge.share = saved.text("share");
    pledge.seals = saved.text("seals");
    pledge.rules = saved.text("rules");
    pledge.seat = (int) saved.number("seat", View.SPECTATOR);
    pledge.isGiven = saved.number("given", pledge.seals.isEmpty() ? 0 : 1) == 1;
    pledge.calledOff = (int) saved.number("calledOff", 0);
    guest.attempt = saved.number("attempt", 0);
    guest.wentBack = (int) saved.number("wentBack", 0);
    guest.had = (int) saved.number("had", -1);
    guest.hadCheck = saved.number("check", 0);
    guest.hadEnd = saved.number("ended", 0) == 1;
    Text.words(saved.text("standIns"))
        .forEach(number -> guest.standIns.add(Integer.valueOf(number)));
    saved.updates.forEach(guest::add);
    return guest;
  }

  /**
   * All that this guest must remember, in a text that does not grow. A guest that is read from it
   * has no updates until it has joined. It holds the token and the share, so keep it private.
   */
  public String toBrief() {
    return brief().toString();
  }

  /** The brief and every update. That grows with the game, so do not store it after each move. */
  public String toText() {
    GuestText text = brief();
    text.put("standIns", Text.join(" ", standIns));
    text.updates.addAll(leanUpdates);
    return text.toString();
  }

  private GuestText brief() {
    GuestText text = new GuestText();
    text.put("token", token, "secret", pledge.secret, "share", pledge.share, "seals", pledge.seals);
    text.put(
        "rules",
        pledge.rules,
        "seat",
        pledge.seat,
        "given",
        pledge.isGiven ? 1 : 0,
        "calledOff",
        pledge.calledOff);
    text.put(
        "attempt",
        attempt,
        "wentBack",
        wentBack,
        "had",
        had,
        "check",
        hadCheck,
        "ended",
        hadEnd ? 1 : 0);
    return text;
  }

  /** The message that takes the seat, or takes it back from a machine, and asks what was missed. */
  public Map<String, Object> join() {
    return join("", true);
  }

  /**
   * The same with a name for the seat, or an empty one.
   *
   * @param takesBack false leaves a stand-in where it is, as a reconnection that no person asked
   *     for should
   */
  public Map<String, Object> join(String name, boolean takesBack) {
    Map<String, Object> join =
        Data.of("type", "join", "seen", updates.size() - 1, "attempt", attempt);
    Data.with(join, "had", had, "check", Long.toString(hadCheck));
    return token.isEmpty()
        ? join
        : Data.with(
            join, "token", token, "seal", pledge.seal(), "name", name, "takeBack", takesBack);
  }

  /** The message that offers a move in the last view. */
  public Map<String, Object> move(String move) {
    return Data.of("type", "move", "move", move, "seen", updates.size() - 1);
  }

  /** The message that takes the seat back from a stand-in. */
  public Map<String, Object> takeBack() {
    return Data.of("type", "back");
  }

  /**
   * The message that gives up the seat: for good in a game, and before the deal to whoever comes
   * next.
   */
  public Map<String, Object> leave() {
    return Data.of("type", "leave");
  }

  /** The message that asks for another game, once this one is over. */
  public Map<String, Object> rematch() {
    return Data.of("type", "rematch");
  }

  /**
   * Takes a message of the host, and returns any answer to send. Updates may come twice or out of
   * order. A type of message that it does not know is ignored.
   *
   * @throws BadInputException if the message is malformed, or the host has changed the seals or the
   *     rules ({@code seals-changed})
   */
  public Optional<Map<String, Object>> receive(Map<String, ?> message) {
    switch (field(message, "type", String.class)) {
      case "table" -> {
        return hear(message);
      }
      case "ping" -> {
        return Optional.of(Data.of("type", "pong", "id", field(message, "id", String.class)));
      }
      case "update" -> {
        String lean = field(message, "lean", String.class);
        if (says(message, "standIn")) {
          standIns.add(LeanText.number(lean));
        }
        add(lean);
      }
      case "end" -> record = field(message, "record", String.class);
      default -> {}
    }
    return Optional.empty();
  }

  private Optional<Map<String, Object>> hear(Map<String, ?> table) {
    long shown =
        table.containsKey("attempt") ? field(table, "attempt", Number.class).longValue() : attempt;
    boolean goesBack = says(table, "wentBack");
    if (shown < attempt && !goesBack) {
      return Optional.empty();
    }
    if (shown != attempt) {
      wentBack = hadEnd ? 0 : wentBack;
      pledge.renew(hadEnd);
    }
    if (shown != attempt || goesBack) {
      attempt = shown;
      wentBack += goesBack ? 1 : 0;
      forgetUpdates();
    }
    if (table.containsKey("seals")) {
      pledge.note(
          field(table, "seals", String.class),
          Text.printable(field(table, "rules", String.class)),
          field(table, "seat", Number.class).intValue());
      if (says(table, "wantsShare") && pledge.isSealed()) {
        pledge.isGiven = true;
        return Optional.of(Data.of("type", "share", "share", pledge.share));
      }
    }
    boolean offersSeal = says(table, "wantsSeal") && !token.isEmpty() && pledge.seals.isEmpty();
    return offersSeal
        ? Optional.of(Data.of("type", "seal", "seal", pledge.seal(), "attempt", attempt))
        : Optional.empty();
  }

  private void forgetUpdates() {
    updates.clear();
    leanUpdates.clear();
    standIns.clear();
    early.clear();
    check = 0;
    had = -1;
    hadCheck = 0;
    hadEnd = false;
    record = null;
    verdict = null;
  }

  private static boolean says(Map<String, ?> message, String key) {
    return Boolean.TRUE.equals(message.get(key));
  }

  private static <T> T field(Map<String, ?> message, String key, Class<T> type) {
    Object value = message.get(key);
    if (!type.isInstance(value)) {
      throw new BadInputException(
          Message.of("malformed-message", "the host's message lacks its " + key));
    }
    return type.cast(value);
  }

  private void add(String lean) {
    int number = LeanText.number(lean);
    if (number >= updates.size()) {
      early.put(number, lean);
    }
    while (early.containsKey(updates.size())) {
      String next = String.valueOf(early.remove(updates.size()));
      Update<?> update =
          LeanText.read(next, updates.isEmpty() ? null : updates.get(updates.size() - 1));
      updates.add(update);
      leanUpdates.add(next);
      check = checked(check, update.events());
      // A host that has gone back must not be able to hide that from a guest that reloaded.
      wentBack += update.number() == had && check != hadCheck ? 1 : 0;
      if (update.number() >= had) {
        had = update.number();
        hadCheck = check;
        hadEnd = update.view().isOver();
      }
    }
  }

  private static long checked(long before, List<Event> events) {
    return Chance.mix(before, events.toString().hashCode()) >>> 1;
  }

  /**
   * For a host: the {@code check} with which a guest joins if it has had a seat's updates up to
   * that number.
   */
  public static String checkOf(Match<?> match, int seat, int last) {
    long check = 0;
    for (Match<?> step : match.walk(0)) {
      if (step.number() > last) {
        break;
      }
      check = checked(check, step.number() == 0 ? step.dealEvents(seat) : step.lastEvents(seat));
    }
    return Long.toString(check);
  }

  /**
   * Every update so far, from the deal on, each at the index of its number. The list is live. It
   * starts again when the {@link #attempt()} changes or the table {@link #wentBack() goes back}.
   */
  public List<Update<?>> updates() {
    return Collections.unmodifiableList(updates);
  }

  /** Whether the update of that number is a move that a machine made for a human. */
  public boolean isStandIn(int update) {
    return standIns.contains(update);
  }

  /**
   * A number that changes whenever the table starts afresh: when a deal is called off, and for a
   * rematch.
   */
  public long attempt() {
    return attempt;
  }

  /**
   * How often the table has gone back to an older save in this game, and so taken back what this
   * guest saw.
   */
  public int wentBack() {
    return wentBack;
  }

  /** What this seat knows now. Empty until the deal. */
  public Optional<View> view() {
    return updates.isEmpty()
        ? Optional.empty()
        : Optional.of(updates.get(updates.size() - 1).view());
  }

  /**
   * Whether the deal was fair: a message with the code {@code verified}, or one that says why not.
   * Empty until the game is over and its record has come, and so always for a spectator. A game
   * without chance has no deal, and no verdict.
   */
  public Optional<Message> verdict() {
    if (verdict == null
        && record != null
        && view().filter(view -> view.isOver() && view.game().usesChance()).isPresent()) {
      verdict = pledge.judge(record, updates);
    }
    return Optional.ofNullable(verdict);
  }
}
