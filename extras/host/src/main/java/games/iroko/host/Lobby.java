package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.View;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import games.iroko.host.Seat.Holder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What happens at a table between games: people sit down, agree on a deal, and ask for a rematch.
 */
final class Lobby {
  private final TableState state;
  private final Terms terms;
  private final Audience audience;
  private final Turns turns;
  private final RandomGenerator random;

  Lobby(TableState state, Audience audience, Turns turns, RandomGenerator random) {
    this.state = state;
    this.terms = state.terms;
    this.audience = audience;
    this.turns = turns;
    this.random = random;
  }

  /** 32 random bytes as hex digits. */
  static String secret(RandomGenerator random) {
    byte[] bytes = new byte[32];
    random.nextBytes(bytes);
    StringBuilder digits = new StringBuilder();
    for (byte each : bytes) {
      digits
          .append(Character.forDigit((each >> 4) & 15, 16))
          .append(Character.forDigit(each & 15, 16));
    }
    return digits.toString();
  }

  /** How long the wait for humans or for shares lasts, or null if for ever. */
  @Nullable Long patience() {
    if (state.phase == Phase.SEALED) {
      return terms.turnTime;
    }
    if (terms.fillAfter == null) {
      return state.firstAttempt > 0 ? terms.turnTime : null;
    }
    boolean owesSeal =
        state
            .seats(Holder.HUMAN)
            .anyMatch(seat -> state.seats.get(seat).isTaken && sealOf(seat).isEmpty());
    return owesSeal ? Math.max(terms.fillAfter, terms.turnTime) : terms.fillAfter;
  }

  /**
   * The seal of the newest device that is there, or else the last that was offered. Empty if one is
   * awaited.
   */
  private String sealOf(int number) {
    Seat seat = state.seats.get(number);
    if (!terms.dealsFairly || seat.holder != Holder.HUMAN || seat.isDealtInWithoutShare()) {
      return Dealer.NONE;
    }
    List<Listener> devices = state.listenersOf(number);
    String seal =
        devices.isEmpty()
            ? seat.seal
            : devices.stream().anyMatch(each -> each.knowsAttempts) ? "" : Dealer.NONE;
    for (Listener device : devices) {
      seal = device.seal.isEmpty() ? seal : device.seal;
    }
    return seal;
  }

  /** Shows the seals, or deals, once everyone is ready or time is up. Returns whether it did. */
  boolean closeSeats(boolean isDue) {
    if (!isDue
        && !state
            .seats(Holder.HUMAN)
            .allMatch(seat -> state.isHere(seat) && !sealOf(seat).isEmpty())) {
      return false;
    }
    for (Seat seat : state.seats) {
      if (seat.holder == Holder.HUMAN && !seat.isTaken) {
        seat.holder = Holder.MACHINE;
        seat.name = seat.isNamedByServer ? seat.name : "";
      }
    }
    if (terms.dealsFairly) {
      state.dealer =
          new Dealer(
              secret(random),
              Data.bySeat(
                  state.seats.size(), seat -> sealOf(seat).isEmpty() ? Dealer.NONE : sealOf(seat)));
      state.begin(Phase.SEALED);
      audience.announce();
    } else {
      deal(
          Match.start(
              terms.game,
              terms.game.usesChance() ? Chance.keyed(secret(random)) : Chance.seeded(0)));
    }
    return true;
  }

  /** Deals once every share has come, or calls the attempt off. Returns whether it did either. */
  boolean closeShares(boolean isDue) {
    Dealer dealer = requireNonNull(state.dealer);
    List<Integer> missing = state.seats(Holder.HUMAN).filter(dealer::wantsShare).boxed().toList();
    List<Integer> lost =
        isDue ? missing : missing.stream().filter(seat -> isOnAnotherDevice(seat, dealer)).toList();
    if (missing.isEmpty()) {
      String shares = dealer.allShares();
      deal(Match.start(terms.game, FairDeal.chance(shares)).withTag(FairDeal.TAG, shares));
    } else if (!lost.isEmpty()) {
      lost.forEach(seat -> state.seats.get(seat).missingShares++);
      callOff();
    }
    return state.phase != Phase.SEALED;
  }

  /** Whether the device whose seal was shown has gone, and another is there. */
  private boolean isOnAnotherDevice(int seat, Dealer dealer) {
    return state.isHere(seat)
        && state.listenersOf(seat).stream()
            .noneMatch(device -> device.seal.equals(dealer.seals.get(seat)));
  }

  private void deal(Match<?> dealt) {
    Match<?> named = dealt;
    for (int seat = 0; seat < state.seats.size(); seat++) {
      String name = state.seats.get(seat).name;
      named = name.isEmpty() ? named : named.withTag("Name" + seat, name);
    }
    turns.goOnTo(named);
  }

  /** Goes back to waiting, where the seats that machines had filled are open again. */
  private void callOff() {
    for (Seat seat : state.seats) {
      seat.holder = seat.token.isEmpty() ? seat.holder : Holder.HUMAN;
    }
    waitAgain();
  }

  private void waitAgain() {
    state.hasOldSeals = true;
    state.dealer = null;
    state.match = null;
    state.nextAttempt();
    state.begin(Phase.WAITING);
  }

  /** Empties a seat before the deal. */
  void vacate(int number) {
    Seat seat = state.seats.get(number);
    seat.vacate();
    state.listenersOf(number).forEach(device -> device.seat = View.SPECTATOR);
    state.mustSave = true;
    if (state.phase == Phase.SEALED) {
      seat.missingShares++;
      callOff();
    }
  }

  /** Begins a rematch once everyone who is there has asked for one. Returns whether it did. */
  boolean rematch() {
    List<Seat> present = new ArrayList<>();
    for (int number = 0; number < state.seats.size(); number++) {
      if (state.isHere(number) && state.seats.get(number).holder != Holder.LEFT) {
        present.add(state.seats.get(number));
      }
    }
    if (present.isEmpty() || !present.stream().allMatch(seat -> seat.wantsRematch)) {
      return false;
    }
    // Seat 0 leads, so everyone moves down one.
    for (Listener listener : state.listeners) {
      boolean stays =
          listener.seat != View.SPECTATOR && present.contains(state.seats.get(listener.seat));
      listener.seat = stays ? Math.floorMod(listener.seat - 1, state.seats.size()) : View.SPECTATOR;
    }
    state.seats.replaceAll(seat -> again(seat, present.contains(seat)));
    Collections.rotate(state.seats, -1);
    waitAgain();
    state.firstAttempt = state.attempt;
    return true;
  }

  private static Seat again(Seat old, boolean isPresent) {
    boolean isMachine = old.holder == Holder.MACHINE || old.holder == Holder.LEFT;
    Seat seat =
        new Seat(isMachine ? "" : old.token, isMachine ? Holder.MACHINE : Holder.HUMAN, old.player);
    seat.name = old.holder == Holder.LEFT ? "" : old.name;
    seat.isNamedByServer = old.isNamedByServer;
    seat.isTaken = isPresent;
    return seat;
  }
}
