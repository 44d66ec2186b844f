package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.View;
import games.iroko.core.spi.Data;
import games.iroko.host.Seat.Holder;

/** Does what the message of a client asks, or throws its refusal. */
final class Requests {
  private final TableState state;
  private final Audience audience;
  private final Turns turns;
  private final Lobby lobby;
  private final Door door;

  Requests(TableState state, Audience audience, Turns turns, Lobby lobby, Door door) {
    this.state = state;
    this.audience = audience;
    this.turns = turns;
    this.lobby = lobby;
    this.door = door;
  }

  void handle(String connection, JsonFields message) {
    switch (message.text("type")) {
      case "join" -> {
        Runnable greeting = door.join(connection, message);
        state.runClock();
        greeting.run();
      }
      case "seal" ->
          seal(
              seated(connection),
              message.hex("seal"),
              message.number("attempt", 0, JsonFields.LATEST));
      case "share" -> share(seated(connection).seat, message.hex("share"));
      case "move" ->
          turns.move(
              seated(connection).seat,
              message.text("move"),
              (int) message.number("seen", -1, Integer.MAX_VALUE));
      case "back" -> turns.takeBack(seated(connection).seat);
      case "leave" -> leave(seated(connection).seat);
      case "rematch" -> wantRematch(state.seats.get(seated(connection).seat));
      case "ping" -> audience.send(connection, Data.json(Data.of("type", "pong")));
      default ->
          throw message.wrong("type", "join, seal, share, move, back, leave, rematch or ping");
    }
  }

  private Listener seated(String connection) {
    Listener listener = state.listener(connection);
    Refusal.NOT_SEATED.when(listener == null || listener.seat == View.SPECTATOR);
    return requireNonNull(listener);
  }

  /** One that comes late is no fault of the sender's, and is dropped. */
  private void seal(Listener device, String seal, long attempt) {
    if (state.phase == Phase.WAITING && attempt == state.attempt) {
      device.seal = seal;
      state.seats.get(device.seat).seal = seal;
      state.mustSave = true;
    }
  }

  private void share(int seat, String share) {
    Refusal.SHARE_NOT_WANTED.when(!state.wantsShare(seat));
    requireNonNull(state.dealer).takeShare(seat, share);
    state.mustSave = true;
  }

  private void leave(int seat) {
    Refusal.CANCELLED.when(state.phase == Phase.CANCELLED);
    if (state.match == null) {
      lobby.vacate(seat);
    } else {
      turns.leave(seat);
    }
  }

  private void wantRematch(Seat seat) {
    Refusal.CANCELLED.when(state.phase == Phase.CANCELLED);
    Refusal.NOT_OVER.when(state.phase != Phase.OVER);
    Refusal.NOT_SEATED.when(seat.holder == Holder.LEFT);
    state.mustSave |= !seat.wantsRematch;
    seat.wantsRematch = true;
  }
}
