package games.iroko.host;

import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.internal.Lists;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Data;
import games.iroko.host.Orders.Letter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that a table's connections are told. Every letter is written here, from the view of its
 * reader's own seat.
 */
final class Audience {
  /** What everyone is told of the table. */
  private record News(Phase phase, long attempt, List<Occupant> occupants, List<Integer> rematch) {}

  private final TableState state;

  /** The time that humans have left. Clients are told this, as their clocks may be wrong. */
  private final Supplier<Optional<Long>> millisLeft;

  private List<Letter> letters = new ArrayList<>();
  private News told;

  Audience(TableState state, Supplier<Optional<Long>> millisLeft) {
    this.state = state;
    this.millisLeft = millisLeft;
    told = news(state);
  }

  private static News news(TableState state) {
    List<Integer> rematch = Data.bySeat(state.seats.size(), seat -> seat);
    rematch.removeIf(seat -> !state.seats.get(seat).wantsRematch);
    return new News(state.phase, state.attempt, state.occupants(), rematch);
  }

  /** The letters written since the last call. */
  List<Letter> takeLetters() {
    List<Letter> taken = List.copyOf(letters);
    letters = new ArrayList<>();
    return taken;
  }

  static String refusal(Message why) {
    Map<String, Object> message = Data.of("type", "refused");
    message.putAll(why.data());
    return Data.json(message);
  }

  void send(String connection, String text) {
    letters.add(new Letter(connection, text));
  }

  /** Tells a connection that has joined about the table, and all that it has missed. */
  void greet(Listener newcomer, int seen, boolean wentBack) {
    announce(newcomer);
    Map<String, Object> table = table(newcomer, true);
    send(newcomer.connection, Data.json(wentBack ? Data.with(table, "wentBack", true) : table));
    Match<?> match = state.match;
    if (match == null) {
      return;
    }
    View before = null;
    for (Match<?> step : match.walk(Math.min(seen + 1, match.length()))) {
      Update<?> update = Update.latest(step, newcomer.seat);
      if (update.number() > seen) {
        send(newcomer.connection, update(update, step, before, newcomer.lean));
        before = update.view();
      }
    }
    sendAnyRecord(newcomer, match);
  }

  /** Tells everyone about the table, if its phase or a seat has changed. */
  void announce() {
    announce(null);
  }

  private void announce(@Nullable Listener except) {
    News news = news(state);
    if (!news.equals(told)) {
      boolean justSealed =
          news.phase == Phase.SEALED
              && (told.phase != Phase.SEALED || told.attempt != news.attempt);
      told = news;
      for (Listener listener : state.listeners) {
        if (!listener.equals(except)) {
          send(listener.connection, Data.json(table(listener, justSealed)));
        }
      }
    }
  }

  private Map<String, Object> table(Listener reader, boolean withSeals) {
    Map<String, Object> message =
        Data.of(
            "type", "table", "rules", state.terms.game, "seat", reader.seat, "phase", told.phase);
    Data.with(
        message, "seats", Lists.map(told.occupants, Occupant::status), "attempt", told.attempt);
    Data.with(
        message,
        "names",
        Lists.map(told.occupants, Occupant::name),
        "players",
        Lists.map(told.occupants, Occupant::player));
    message.put("rematch", told.rematch);
    Dealer dealer = state.dealer;
    if (withSeals && dealer != null && state.phase != Phase.CANCELLED && !hasOtherSeals(reader)) {
      message.put("seals", dealer.allSeals());
      if (state.wantsShare(reader.seat)) {
        message.put("wantsShare", true);
      }
    }
    if (state.phase == Phase.WAITING
        && state.terms.dealsFairly
        && reader.seat != View.SPECTATOR
        && reader.seal.isEmpty()) {
      message.put("wantsSeal", true);
    }
    return Data.with(message, "millisLeft", millisLeft.get());
  }

  /** A guest of 0.3.0 would take new seals, or a record that fits them, for a cheat. */
  private boolean hasOtherSeals(Listener reader) {
    return state.hasOldSeals && !reader.knowsAttempts && state.terms.dealsFairly;
  }

  /** Tells everyone of the match's last step, where {@code before} is null for the deal. */
  void tell(@Nullable Match<?> before, Match<?> match) {
    if (before == null) {
      // A guest forgets its updates when it hears of a new attempt, so that news must come first.
      announce();
    }
    // All who watch get the same text, which is written once.
    Map<Integer, String> written = new HashMap<>();
    for (Listener reader : state.listeners) {
      int seat = reader.seat;
      send(
          reader.connection,
          written.computeIfAbsent(
              2 * seat + (reader.lean ? 1 : 0),
              unused ->
                  update(
                      Update.latest(match, seat),
                      match,
                      before == null ? null : before.view(seat),
                      reader.lean)));
      sendAnyRecord(reader, match);
    }
  }

  private String update(Update<?> update, Match<?> match, @Nullable View before, boolean lean) {
    Map<String, Object> message = Data.of("type", "update");
    if (lean) {
      message.put("lean", before == null ? update.lean() : update.lean(before));
    } else {
      message.putAll(update.data());
    }
    // A forfeit is no move, so the comment there is that of the move before.
    if (update.number() == match.length() && match.comment().equals(Optional.of(Turns.STAND_IN))) {
      message.put("standIn", true);
    }
    return Data.json(Data.with(message, "millisLeft", millisLeft.get()));
  }

  /**
   * The record holds the key, so it waits for the end of the whole game, and is for seats alone.
   */
  private void sendAnyRecord(Listener reader, Match<?> match) {
    if (match.state().isOver()
        && reader.seat != View.SPECTATOR
        && !(reader.lean && hasOtherSeals(reader))) {
      send(reader.connection, Data.json(Data.of("type", "end", "record", match.toRecord())));
    }
  }
}
