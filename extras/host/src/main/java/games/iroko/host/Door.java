package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.View;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.host.Seat.Holder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;

/** Lets connections join a table. A refusal comes before any change. */
final class Door {
  /** Enough for a phone, a laptop and connections that have died unnoticed. */
  private static final int MOST_FOR_A_SEAT = 4;

  private static final int MOST_SPECTATORS = 1000;

  private final TableState state;
  private final Audience audience;
  private final Turns turns;

  Door(TableState state, Audience audience, Turns turns) {
    this.state = state;
    this.audience = audience;
    this.turns = turns;
  }

  /** Takes a {@code join}, and returns how to greet it once the clock has been started. */
  Runnable join(String connection, JsonFields message) {
    int number = message.has("token") ? seatFor(message) : View.SPECTATOR;
    Seat seat = number == View.SPECTATOR ? null : state.seats.get(number);
    Refusal.SEAT_TAKEN.when(seat != null && seat.holder == Holder.MACHINE);
    Listener old = state.listener(connection);
    boolean comesBack =
        seat != null
            && old != null
            && (old.seat == View.SPECTATOR
                ? state.phase == Phase.WAITING
                : old.seat == number && seat.holder == Holder.STAND_IN);
    Refusal.ALREADY_JOINED.when(old != null && !comesBack);
    List<Listener> others = new ArrayList<>(state.listenersOf(number));
    others.remove(old);
    Refusal.TOO_MANY_SPECTATORS.when(seat == null && others.size() >= MOST_SPECTATORS);

    Listener listener =
        new Listener(connection, number, message.flag("lean", true), message.has("attempt"));
    long attempt = listener.knowsAttempts ? message.number("attempt", 0, JsonFields.LATEST) : 0;
    int seen = message.has("seen") ? (int) message.number("seen", -1, Integer.MAX_VALUE) : -1;
    boolean ofEarlierGame = attempt < state.firstAttempt;
    if (!listener.knowsAttempts) {
      Checks.within("the last update seen", seen, -1, ofEarlierGame ? -1 : state.lastUpdate());
    }
    boolean wentBack =
        listener.knowsAttempts
            && !ofEarlierGame
            && (attempt > state.attempt || !isOfThisGame(message, number, seen));
    boolean fitsAttempt = listener.knowsAttempts ? attempt == state.attempt : !state.hasOldSeals;
    boolean needsSeal = state.phase == Phase.WAITING && state.terms.dealsFairly;
    listener.seal =
        seat != null && fitsAttempt && (needsSeal || message.has("seal"))
            ? message.hex("seal")
            : "";
    String name = Seat.checkedName(message.text("name", ""));
    boolean takesBack = message.flag("takeBack", true);

    if (seat != null) {
      sit(seat, message.text("token"), name, listener.seal);
      if (takesBack) {
        turns.takeBack(number);
      }
      if (others.size() >= MOST_FOR_A_SEAT) {
        dismiss(others.get(0), Refusal.REPLACED);
      }
    }
    state.listeners.remove(old);
    state.listeners.add(listener);
    state.mustSave = true;
    return () -> audience.greet(listener, wentBack || ofEarlierGame ? -1 : seen, wentBack);
  }

  /**
   * Whether the updates that a guest has had are those of this match, as they need not be after an
   * older save.
   */
  private boolean isOfThisGame(JsonFields message, int seat, int seen) {
    int had = message.has("had") ? (int) message.number("had", seen, Integer.MAX_VALUE) : seen;
    Match<?> match = state.match;
    if (had < 0 || match == null || had > state.lastUpdate()) {
      return had < 0;
    }
    return !message.has("check") || message.text("check").equals(Guest.checkOf(match, seat, had));
  }

  private void sit(Seat seat, String token, String name, String seal) {
    if (state.phase == Phase.WAITING) {
      seat.token = token;
      seat.isTaken = true;
      seat.seal = seal.isEmpty() ? seat.seal : seal;
      seat.name = name.isEmpty() || seat.isNamedByServer ? seat.name : name;
    }
  }

  /** Tells a connection why it is no longer at the table. */
  void dismiss(Listener listener, Refusal why) {
    state.listeners.remove(listener);
    audience.send(listener.connection, Audience.refusal(why.message()));
  }

  /**
   * The seat that a token holds, or else the first that is open to a token of the guest's own
   * making.
   */
  private int seatFor(JsonFields message) {
    byte[] token = message.text("token").getBytes(StandardCharsets.UTF_8);
    for (int seat = 0; seat < state.seats.size(); seat++) {
      String own = state.seats.get(seat).token;
      // The time that this comparison takes tells nothing of the token.
      if (!own.isEmpty() && MessageDigest.isEqual(token, own.getBytes(StandardCharsets.UTF_8))) {
        return seat;
      }
    }
    Refusal.BAD_TOKEN.when(!state.terms.hasOpenSeats);
    Refusal.REMOVED.when(state.removed.contains(message.hex("token")));
    // A rematch is for the same people.
    boolean isOpen = state.phase == Phase.WAITING && state.firstAttempt == 0;
    return state
        .seats(Holder.HUMAN)
        .filter(seat -> isOpen && !state.seats.get(seat).isTaken)
        .findFirst()
        .orElseThrow(() -> new BadInputException(Refusal.TABLE_FULL.message()));
  }
}
