package games.iroko.host;

import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import games.iroko.host.Orders.Letter;
import games.iroko.host.Seat.Holder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The connections that have joined a table, and all that they are told. Every letter is written
 * here, from the view of its reader's own seat.
 */
final class Audience {
  /** Enough for a phone, a laptop and connections that have died unnoticed. */
  private static final int MOST_FOR_A_SEAT = 4;

  private static final int MOST_SPECTATORS = 1000;

  private record Listener(String connection, int seat, boolean lean) {}

  private final TableState state;

  /** Oldest first. */
  private final List<Listener> listeners = new ArrayList<>();

  private List<Letter> letters = new ArrayList<>();

  /** What everyone was last told of the table. */
  private Phase toldPhase;

  private List<String> toldSeats = List.of();

  Audience(TableState state) {
    this.state = state;
    toldPhase = state.phase;
  }

  /** The letters written since the last call. */
  List<Letter> takeLetters() {
    List<Letter> taken = List.copyOf(letters);
    letters = new ArrayList<>();
    return taken;
  }

  /** The seat that a connection joined, which may be the spectator's. */
  Optional<Integer> seatOf(String connection) {
    return listeners.stream()
        .filter(each -> each.connection.equals(connection))
        .map(Listener::seat)
        .findFirst();
  }

  boolean isHere(int seat) {
    return listeners.stream().anyMatch(each -> each.seat == seat);
  }

  /** Adds a connection, in place of its seat's oldest if that has too many. */
  void add(String connection, int seat, boolean lean) {
    remove(connection);
    List<Listener> same = listeners.stream().filter(each -> each.seat == seat).toList();
    if (seat == View.SPECTATOR) {
      Refusal.TOO_MANY_SPECTATORS.when(same.size() == MOST_SPECTATORS);
    } else if (same.size() == MOST_FOR_A_SEAT) {
      remove(same.get(0).connection);
      refuse(same.get(0).connection, Refusal.REPLACED.message());
    }
    listeners.add(new Listener(connection, seat, lean));
  }

  void remove(String connection) {
    listeners.removeIf(each -> each.connection.equals(connection));
  }

  void refuse(String connection, Message why) {
    Map<String, Object> message = Data.of("type", "refused");
    message.putAll(why.data());
    letters.add(new Letter(connection, JsonFields.write(message)));
  }

  /** Tells the connection that was added last about the table, and all that it has missed. */
  void greet(int seen, Optional<Long> millisLeft) {
    Listener newcomer = listeners.get(listeners.size() - 1);
    announce(millisLeft, newcomer);
    send(newcomer, table(newcomer.seat, true, millisLeft));
    Match<?> match = state.match;
    if (match != null) {
      View before = null;
      for (Update<?> update : match.updatesSince(newcomer.seat, seen)) {
        send(newcomer, update(update, before, newcomer.lean, millisLeft));
        before = update.view();
      }
      sendAnyRecord(newcomer, match);
    }
  }

  /** Tells everyone about the table, if its phase or a seat has changed. */
  void announce(Optional<Long> millisLeft) {
    announce(millisLeft, null);
  }

  private void announce(Optional<Long> millisLeft, @Nullable Listener except) {
    List<String> seats = Data.bySeat(state.seats.size(), this::status);
    boolean justSealed = state.phase == Phase.SEALED && toldPhase != Phase.SEALED;
    if (state.phase != toldPhase || !seats.equals(toldSeats)) {
      toldPhase = state.phase;
      toldSeats = seats;
      for (Listener listener : listeners) {
        if (!listener.equals(except)) {
          send(listener, table(listener.seat, justSealed, millisLeft));
        }
      }
    }
  }

  private String status(int seat) {
    Holder holder = state.seats.get(seat).holder;
    if (holder != Holder.HUMAN) {
      return Text.word(holder);
    }
    return isHere(seat) ? "here" : state.phase == Phase.WAITING ? "empty" : "away";
  }

  private String table(int seat, boolean withSeals, Optional<Long> millisLeft) {
    Map<String, Object> message = Data.of("type", "table", "rules", state.terms.game);
    Data.with(message, "seat", seat, "phase", toldPhase, "seats", toldSeats);
    if (withSeals) {
      Data.with(message, "seals", state.seals());
      if (state.wantsShare(seat)) {
        message.put("wantsShare", true);
      }
    }
    return JsonFields.write(Data.with(message, "millisLeft", millisLeft));
  }

  /** Tells everyone of the match's last step, where {@code before} is null for the deal. */
  void tell(@Nullable Match<?> before, Match<?> match, Optional<Long> millisLeft) {
    Map<Listener, String> written = new HashMap<>();
    for (Listener listener : listeners) {
      int seat = listener.seat;
      // All who watch get the same text, which is written once.
      Listener alike = new Listener("", seat, listener.lean);
      send(
          listener,
          written.computeIfAbsent(
              alike,
              unused ->
                  update(
                      Update.latest(match, seat),
                      before == null ? null : before.view(seat),
                      listener.lean,
                      millisLeft)));
      sendAnyRecord(listener, match);
    }
  }

  private static String update(
      Update<?> update, @Nullable View before, boolean lean, Optional<Long> millisLeft) {
    Map<String, Object> message = Data.of("type", "update");
    if (lean) {
      message.put("lean", before == null ? update.lean() : update.lean(before));
    } else {
      message.putAll(update.data());
    }
    return JsonFields.write(Data.with(message, "millisLeft", millisLeft));
  }

  /**
   * The record holds the key, so it waits for the end of the whole game, and is for seats alone.
   */
  private void sendAnyRecord(Listener listener, Match<?> match) {
    if (match.state().isOver() && listener.seat != View.SPECTATOR) {
      send(listener, JsonFields.write(Data.of("type", "end", "record", match.toRecord())));
    }
  }

  private void send(Listener listener, String text) {
    letters.add(new Letter(listener.connection, text));
  }
}
