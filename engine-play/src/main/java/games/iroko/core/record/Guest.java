package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The client's side of an online table: it turns the host's lean updates back into views, and does
 * its seat's part in a {@link FairDeal}. Messages are plain data, which you carry as JSON.
 *
 * <p>Send {@link #join()} on each new connection, and give every message that comes to {@link
 * #receive}. Store {@link #toText()} before you send anything, so that a reload forgets neither the
 * share nor the seals that it was given for. Use a guest on one thread at a time.
 */
public final class Guest {
  private static final String FORMAT = "iroko-guest 1";
  private static final String LAST_LINE = "end";

  /** Empty for a spectator. */
  private final String token;

  private final String share;

  /** What the host showed first, which it may never change. Empty until then. */
  private String seals = "";

  private String rules = "";
  private int seat = View.SPECTATOR;

  private final List<Update<?>> updates = new ArrayList<>();
  private final List<String> leanUpdates = new ArrayList<>();

  /** Updates that came before their turn, by number. */
  private final Map<Integer, String> early = new HashMap<>();

  private @Nullable String record;
  private @Nullable Message verdict;

  private Guest(String token, String share) {
    this.token = token;
    this.share = share;
  }

  /**
   * A guest for the seat that this token holds, with a new share.
   *
   * @throws BadInputException if the token is not one word
   */
  public static Guest of(String token) {
    if (token.isEmpty() || token.chars().anyMatch(c -> c <= ' ')) {
      throw new BadInputException(Message.of("bad-token", "a token is one word, from the host"));
    }
    return new Guest(token, FairDeal.newShare());
  }

  /** A guest who only watches. */
  public static Guest spectator() {
    return new Guest("", "");
  }

  /**
   * The guest that wrote this {@link #toText() text}.
   *
   * @throws BadInputException if the text is damaged
   */
  public static Guest fromText(String text) {
    // A blank line parts the sections. No pattern finds it, as those would swell a browser's build.
    List<String> parts = Text.split(text.replace("\r", "").trim().replace("\n\n", "\r"), '\r');
    List<String> head = Text.split(parts.get(0), '\n');
    if (head.size() != 6
        || !head.get(0).equals(FORMAT)
        || !parts.get(parts.size() - 1).equals(LAST_LINE)) {
      throw new BadInputException(Message.of("bad-save", "this is not the whole text of a guest"));
    }
    Guest guest = new Guest(value(head.get(1)), value(head.get(2)));
    guest.seals = value(head.get(3));
    guest.rules = value(head.get(4));
    guest.seat = (int) Checks.number("a seat", value(head.get(5)), View.SPECTATOR, Byte.MAX_VALUE);
    parts.subList(1, parts.size() - 1).forEach(guest::add);
    return guest;
  }

  private static String value(String line) {
    return line.substring(line.indexOf('=') + 1);
  }

  /** All that this guest must remember. It holds the token and the share, so keep it private. */
  public String toText() {
    List<String> parts = new ArrayList<>();
    parts.add(
        String.join(
            "\n",
            FORMAT,
            "token=" + token,
            "share=" + share,
            "seals=" + seals,
            "rules=" + rules,
            "seat=" + seat));
    parts.addAll(leanUpdates);
    parts.add(LAST_LINE);
    return String.join("\n\n", parts);
  }

  /** The message that takes the seat, or takes it back from a machine, and asks what was missed. */
  public Map<String, Object> join() {
    Map<String, Object> join = Data.of("type", "join", "seen", updates.size() - 1);
    return token.isEmpty() ? join : Data.with(join, "token", token, "seal", FairDeal.seal(share));
  }

  /** The message that offers a move in the last view. */
  public Map<String, Object> move(String move) {
    return Data.of("type", "move", "move", move, "seen", updates.size() - 1);
  }

  /** The message that gives up the seat for good. */
  public Map<String, Object> leave() {
    return Data.of("type", "leave");
  }

  /**
   * Takes a message of the host, and returns any answer to send. Updates may come twice or out of
   * order. A type of message that is not about the deal or the view is ignored.
   *
   * @throws BadInputException if the message is malformed, or the host has changed the seals or the
   *     rules ({@code seals-changed})
   */
  public Optional<Map<String, Object>> receive(Map<String, ?> message) {
    switch (field(message, "type", String.class)) {
      case "table" -> {
        if (message.containsKey("seals")) {
          noteSeals(message);
          if (Boolean.TRUE.equals(message.get("wantsShare")) && isSealed()) {
            return Optional.of(Data.of("type", "share", "share", share));
          }
        }
      }
      case "update" -> add(field(message, "lean", String.class));
      case "end" -> record = field(message, "record", String.class);
      default -> {}
    }
    return Optional.empty();
  }

  private static <T> T field(Map<String, ?> message, String key, Class<T> type) {
    Object value = message.get(key);
    if (!type.isInstance(value)) {
      throw new BadInputException(
          Message.of("malformed-message", "the host's message lacks its " + key));
    }
    return type.cast(value);
  }

  /** A host that knows this seat's share could choose the key if it might change any seal. */
  private void noteSeals(Map<String, ?> message) {
    String shownSeals =
        String.join(",", Shares.require(field(message, "seals", String.class), "the seals"));
    String shownRules = Text.printable(field(message, "rules", String.class));
    int shownSeat = field(message, "seat", Number.class).intValue();
    if (seals.isEmpty()) {
      seals = shownSeals;
      rules = shownRules;
      seat = shownSeat;
    } else if (!seals.equals(shownSeals) || !rules.equals(shownRules) || seat != shownSeat) {
      throw new BadInputException(
          Message.of("seals-changed", "the host changed the table after it showed the seals"));
    }
  }

  /** Whether this guest's own seal stands at its seat. */
  private boolean isSealed() {
    List<String> all = Text.split(seals, ',');
    return !token.isEmpty()
        && seat >= 0
        && seat < all.size() - 1
        && all.get(seat + 1).equals(FairDeal.seal(share));
  }

  private void add(String lean) {
    int number = LeanText.number(lean);
    if (number >= updates.size()) {
      early.put(number, lean);
    }
    while (early.containsKey(updates.size())) {
      String next = String.valueOf(early.remove(updates.size()));
      updates.add(LeanText.read(next, updates.isEmpty() ? null : updates.get(updates.size() - 1)));
      leanUpdates.add(next);
    }
  }

  /** Every update so far, from the deal on, each at the index of its number. The list is live. */
  public List<Update<?>> updates() {
    return Collections.unmodifiableList(updates);
  }

  /** What this seat knows now. Empty until the deal. */
  public Optional<View> view() {
    return updates.isEmpty()
        ? Optional.empty()
        : Optional.of(updates.get(updates.size() - 1).view());
  }

  /**
   * Whether the deal was fair: a message with the code {@code verified}, or one that names what
   * does not fit. Empty until the game is over and its record has come, and so always for a
   * spectator. A game without chance has no deal, and no verdict.
   */
  public Optional<Message> verdict() {
    if (verdict == null
        && record != null
        && view().filter(view -> view.isOver() && view.game().usesChance()).isPresent()) {
      verdict = judge(record);
    }
    return Optional.ofNullable(verdict);
  }

  private Message judge(String text) {
    if (!isSealed() || updates.get(0).view().seat() != seat) {
      return Message.of(
          "not-sealed", "the deal cannot be verified here, as this client's share was not in it");
    }
    try {
      FairDeal.under(seals).withRules(rules).withUpdates(updates).verify(text);
      return Message.of("verified", "deal verified");
    } catch (BadInputException misfit) {
      return misfit.message();
    }
  }
}
