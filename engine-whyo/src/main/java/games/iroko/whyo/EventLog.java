package games.iroko.whyo;

import games.iroko.core.Outcome;
import games.iroko.core.spi.Bits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** Turns what the kernel does in one move into events. */
final class EventLog {
  private final List<WhyoEvent> events = new ArrayList<>();

  /** The events of a move after which that seat is to move, or -1. */
  List<WhyoEvent> events(int turn) {
    OptionalInt next = OptionalInt.of(turn);
    for (int i = 0; i < events.size(); i++) {
      events.set(i, events.get(i).before(next));
    }
    return Collections.unmodifiableList(events);
  }

  void lap(int seat, int hole, int count) {
    events.add(new WhyoEvent(WhyoEvent.Kind.LAP, seat, hole, count, List.of()));
  }

  void take(int seat, int hole) {
    events.add(new WhyoEvent(WhyoEvent.Kind.TAKE, seat, hole, 4, List.of()));
  }

  /** Each hole's owner takes its four. */
  void takeAll(int holes, int mover, int moversHoles) {
    for (Hole hole : Bits.select(holes, Hole.ALL)) {
      take((moversHoles & (1 << hole.id())) != 0 ? mover : 1 - mover, hole.id());
    }
  }

  void voided(Sowing before) {
    List<Integer> counters = BoardText.holes(before);
    counters.add(before.store(0));
    counters.add(before.store(1));
    events.add(new WhyoEvent(WhyoEvent.Kind.VOID, before.turn, -1, 0, counters));
  }

  /** The stuck seat is -1 at the quiet limit. Leftovers and stores are pairs. */
  void roundEnds(int stuck, int leftovers, int winner, int stores) {
    add(stuck < 0 ? WhyoEvent.Kind.QUIET_LIMIT : WhyoEvent.Kind.STUCK, stuck, 0);
    for (int seat = 0; seat < 2; seat++) {
      if (Pair.get(leftovers, seat) > 0) {
        add(WhyoEvent.Kind.LEFTOVERS, seat, Pair.get(leftovers, seat));
      }
    }
    add(WhyoEvent.Kind.ROUND_END, winner, Pair.get(stores, Math.max(winner, 0)));
  }

  void goesOn(Board board) {
    if (board.isOver()) {
      add(WhyoEvent.Kind.END, Outcome.of(board).winner().orElse(-1), 0);
    } else {
      int hole = board.extra < 0 ? -1 : Integer.numberOfTrailingZeros(board.extraHole());
      events.add(
          new WhyoEvent(WhyoEvent.Kind.NEW_ROUND, board.extra, hole, board.round, List.of()));
    }
  }

  void forfeit(int seat, Outcome outcome) {
    add(WhyoEvent.Kind.FORFEIT, seat, 0);
    add(WhyoEvent.Kind.END, outcome.winner().orElse(-1), 0);
  }

  private void add(WhyoEvent.Kind kind, int seat, int count) {
    events.add(new WhyoEvent(kind, seat, -1, count, List.of()));
  }
}
