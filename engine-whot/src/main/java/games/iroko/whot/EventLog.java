package games.iroko.whot;

import games.iroko.core.Message;
import games.iroko.core.Outcome;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** Turns what the kernel does in one move into the events that one viewer may see. */
final class EventLog {
  /** The viewer who sees the hands of every swap, for a memory that serves all seats. */
  static final int EVERYONE = -2;

  private final int viewer;
  private final List<WhotEvent.Parts> told = new ArrayList<>();

  EventLog(int viewer) {
    this.viewer = viewer;
  }

  void tell(Clues clues) {
    for (int at = 0; at < told.size(); at++) {
      clues.hear(told.get(at));
    }
  }

  /** The events of a move after which that seat is to move. */
  List<WhotEvent> goingOn(int turn) {
    List<WhotEvent> events = new ArrayList<>(told.size());
    for (WhotEvent.Parts parts : told) {
      parts.turn = OptionalInt.of(turn);
      events.add(new WhotEvent(parts));
    }
    return Collections.unmodifiableList(events);
  }

  /** The events of a move that ended the game. */
  List<WhotEvent> ending(WhotKernel table, Outcome outcome) {
    WhotEvent.Parts end = add(WhotEvent.Kind.END, outcome.winner().orElse(-1), 0);
    List<Integer> firsts = Data.bySeat(table.seats(), seat -> seat);
    firsts.removeIf(seat -> outcome.ranks().get(seat) > 1);
    // Seats that merely tie have not won together.
    AddedPlay added = table.added;
    boolean together =
        added != null
            && firsts.size() > 1
            && firsts.size() < table.seats()
            && firsts.stream().anyMatch(seat -> added.standing(seat) != table.score(seat));
    end.seats = together ? firsts : List.of();
    return goingOn(-1);
  }

  WhotEvent.Parts add(WhotEvent.Kind kind, int seat, int count) {
    WhotEvent.Parts parts = new WhotEvent.Parts(kind, seat);
    parts.count = count;
    told.add(parts);
    return parts;
  }

  void lay(int seat, int action) {
    add(WhotEvent.Kind.PLAY, seat, 0).cards = CardSet.only(action);
    WhotMove.ALL
        .get(action)
        .calledShape()
        .ifPresent(shape -> add(WhotEvent.Kind.CALL, seat, 0).shape = shape);
  }

  void speak(int seat, boolean warns, int cardsHeld) {
    add(warns ? WhotEvent.Kind.LAST_CARD : WhotEvent.Kind.PASS, seat, 0).cause =
        warns ? WhotEvent.Cause.ofWarningWith(cardsHeld) : null;
  }

  /** Tells what the card just laid has done to the debt and the turn. */
  void command(Deal table, int seat, int owedBefore) {
    boolean skips = Effect.step(table.house.effect(table.top)) >= TurnOrder.SKIP_ONE;
    if (table.debt > 0) {
      add(WhotEvent.Kind.DEBT, table.turn, table.debt);
    } else if (owedBefore > 0) {
      add(WhotEvent.Kind.BLOCK, seat, owedBefore);
    } else if (table.house.bears(table.top, Command.HOLD_ON) && !skips) {
      add(WhotEvent.Kind.HOLD_ON, seat, 0);
    } else if (table.house.bears(table.top, Command.GENERAL_MARKET)) {
      add(WhotEvent.Kind.GENERAL_MARKET, seat, 0);
    }
    if (skips) {
      skipped(table, table.next(seat));
    }
  }

  private void skipped(Deal table, int from) {
    for (int seat = from; seat != table.turn; seat = table.next(seat)) {
      add(WhotEvent.Kind.SUSPENSION, seat, 0);
    }
  }

  void announce(int seat, HouseRule rule, Message sentence, int count) {
    WhotEvent.Parts parts = add(WhotEvent.Kind.ANNOUNCE, seat, count);
    parts.word = rule.name();
    parts.sentence = sentence;
  }

  /** A rule has given the turn away, so what the card said of the turn no longer holds. */
  void turnGoesTo(int seat) {
    told.removeIf(
        parts ->
            parts.kind == WhotEvent.Kind.HOLD_ON
                || parts.kind == WhotEvent.Kind.SUSPENSION
                || parts.kind == WhotEvent.Kind.TURN);
    add(WhotEvent.Kind.TURN, seat, 0);
  }

  /** Tells the debt once, as it stands when every added rule has acted. */
  void retellDebt(Deal table, int mover, int owedBefore) {
    boolean wasTold = told.removeIf(parts -> parts.kind == WhotEvent.Kind.DEBT);
    boolean settled =
        told.stream()
            .anyMatch(
                parts -> parts.kind == WhotEvent.Kind.PAY || parts.kind == WhotEvent.Kind.BLOCK);
    int known = settled ? 0 : owedBefore;
    if (table.debt > 0 && (wasTold || table.debt != known || table.turn != mover)) {
      add(WhotEvent.Kind.DEBT, table.turn, table.debt);
    } else if (table.debt == 0 && known > 0) {
      add(WhotEvent.Kind.BLOCK, mover, known);
    }
  }

  void swapped(WhotKernel table, int one, int other) {
    add(WhotEvent.Kind.SWAP_HANDS, -1, 0).seats = List.of(one, other);
    for (int seat : List.of(one, other)) {
      add(WhotEvent.Kind.RECEIVE, seat, table.handSize(seat)).cards =
          viewer == one || viewer == other || viewer == EVERYONE ? table.hands[seat] : 0;
    }
  }

  void penalty(int seat, int count, WhotEvent.Cause cause) {
    add(WhotEvent.Kind.PENALTY, seat, count).cause = cause;
  }

  /** Cards that a seat takes one after another make one event. */
  void take(WhotEvent.Kind kind, int seat, long card) {
    WhotEvent.Parts last = told.isEmpty() ? null : told.get(told.size() - 1);
    WhotEvent.Parts taking =
        last != null && last.kind == kind && last.seat == seat ? last : add(kind, seat, 0);
    taking.count++;
    taking.cards += seat == viewer ? card : 0;
  }

  void reshuffle(long pile) {
    add(WhotEvent.Kind.RESHUFFLE, -1, CardSet.size(pile)).cards = pile;
  }

  void placed(WhotEvent.Kind how, int seat, int count, int place) {
    add(how, seat, count).place = place;
  }

  void dealEnds(WhotKernel table) {
    if (table.ending != Ending.OUT) {
      add(WhotEvent.Kind.COUNT, -1, 0);
    }
    if (table.house.hasSeveralDeals()) {
      add(WhotEvent.Kind.DEAL_END, -1, table.sheet.deal);
      for (int seat = 0; seat < table.seats(); seat++) {
        if (table.plays(seat)) {
          WhotEvent.Parts shown = add(WhotEvent.Kind.SHOW, seat, Scoring.count(table, seat));
          shown.cards = table.hands[seat];
          shown.total = table.score(seat);
        }
      }
    }
  }

  void newDeal(WhotKernel table) {
    int seat = table.sheet.first;
    add(WhotEvent.Kind.NEW_DEAL, seat, table.sheet.deal);
    do {
      add(WhotEvent.Kind.DEALT, seat, table.handSize(seat)).cards =
          seat == viewer ? table.hands[seat] : 0;
      seat = table.next(seat);
    } while (seat != table.sheet.first);
    add(WhotEvent.Kind.TURN_UP, -1, 0).cards = CardSet.only(table.top);
    skipped(table, seat);
    if (table.debt > 0) {
      add(WhotEvent.Kind.DEBT, table.turn, table.debt);
    }
  }
}
