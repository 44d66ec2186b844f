package games.iroko.host;

import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Data;
import games.iroko.host.Seat.Holder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that a table knows. {@link TableText} saves it. Times are in milliseconds. */
final class TableState {
  final Terms terms;
  final List<Seat> seats;
  Phase phase = Phase.WAITING;

  /** Names this attempt at a deal. It only rises, and a guest starts afresh when it does. */
  long attempt;

  /** The attempt with which this game began: 0, but in a rematch. */
  long firstAttempt;

  /** Whether seals have been shown that no longer hold, which a client of 0.3.0 cannot forget. */
  boolean hasOldSeals;

  /** Null until seals are shown, and at a table with no fair deal. */
  @Nullable Dealer dealer;

  /** Null until the deal. */
  @Nullable Match<?> match;

  /**
   * The tokens of those whom the server has removed, which must not sit down in an open seat again.
   */
  final List<String> removed = new ArrayList<>();

  /** Whether a machine is finishing a turn whose time ran out. */
  boolean isCovering;

  // A restart forgets the rest.

  /** Oldest first. */
  final List<Listener> listeners = new ArrayList<>();

  /** When the present wait or turn began. It is null while no clock runs. */
  @Nullable Long since;

  /** When the table last changed. */
  @Nullable Long changed;

  /** The search for the present move, if a machine is to make it. */
  @Nullable Search search;

  /** The time of the call that is being handled. */
  long now = -JsonFields.LATEST;

  boolean mustSave;

  TableState(Terms terms, List<Seat> seats) {
    this.terms = terms;
    this.seats = seats;
  }

  /** Takes the time of a call. If the clock has stepped back, so does all that was timed by it. */
  void setTime(long time) {
    long back = Math.max(0, now - time);
    now = time;
    since = since == null ? null : since - back;
    changed = changed == null ? now : changed - back;
    if (search != null) {
      search.limit -= back;
    }
    mustSave |= back > 0;
  }

  /** Starts the clock if it stands. It does not run while a table waits with nobody at it. */
  void runClock() {
    if (phase == Phase.WAITING && seats(Holder.HUMAN).noneMatch(this::isHere)) {
      since = null;
    } else if (since == null) {
      since = now;
      mustSave = true;
    }
  }

  /** Starts a phase, or a new turn of one. */
  void begin(Phase next) {
    phase = next;
    since = now;
    mustSave = true;
    endSearch();
  }

  void endSearch() {
    if (search != null) {
      search.cancel();
      search = null;
    }
  }

  /**
   * Moves on to an attempt that no guest has seen. The time makes sure of that, even in a table
   * that went back.
   */
  void nextAttempt() {
    attempt = Math.max(attempt + 1, now);
    seats.forEach(seat -> seat.seal = "");
    listeners.forEach(listener -> listener.seal = "");
    mustSave = true;
  }

  boolean wantsShare(int seat) {
    return phase == Phase.SEALED && dealer != null && dealer.wantsShare(seat);
  }

  /** The number of the last update, or -1 before the deal. */
  int lastUpdate() {
    return match == null ? -1 : Update.latest(match, View.SPECTATOR).number();
  }

  boolean isHere(int seat) {
    for (Listener listener : listeners) {
      if (listener.seat == seat) {
        return true;
      }
    }
    return false;
  }

  /** A seat's connections, oldest first. */
  List<Listener> listenersOf(int seat) {
    return listeners.stream().filter(each -> each.seat == seat).toList();
  }

  @Nullable Listener listener(String connection) {
    for (Listener listener : listeners) {
      if (listener.connection.equals(connection)) {
        return listener;
      }
    }
    return null;
  }

  IntStream seats(Holder holder) {
    return IntStream.range(0, seats.size()).filter(seat -> seats.get(seat).holder == holder);
  }

  List<Occupant> occupants() {
    return Data.bySeat(seats.size(), this::occupant);
  }

  private Occupant occupant(int number) {
    Seat seat = seats.get(number);
    String status =
        switch (seat.holder) {
          case HUMAN -> isHere(number) ? "here" : seat.isTaken ? "away" : "empty";
          case STAND_IN -> "stand-in";
          case MACHINE -> "machine";
          case LEFT -> "left";
        };
    return new Occupant(status, seat.name, seat.holder == Holder.MACHINE ? seat.player.name() : "");
  }
}
