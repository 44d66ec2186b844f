package games.iroko.whot;

import games.iroko.core.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns what the kernel does in one move into the events that one viewer may see. */
final class Story {
  private final int viewer;
  private final List<WhotEvent> events = new ArrayList<>();

  Story(int viewer) {
    this.viewer = viewer;
  }

  /** The events, closed with the end if the move led to it. */
  List<WhotEvent> events(Table after) {
    if (after.isOver()) {
      if (after.ending != Ending.OUT) {
        add(WhotEvent.Kind.COUNT, -1, 0);
      }
      add(WhotEvent.Kind.END, Outcome.of(after).winner().orElse(-1), 0);
    }
    return Collections.unmodifiableList(events);
  }

  void add(WhotEvent.Kind kind, int seat, int count) {
    events.add(new WhotEvent(kind, seat, count, 0, null));
  }

  void lay(int seat, int action) {
    events.add(new WhotEvent(WhotEvent.Kind.PLAY, seat, 0, CardSet.only(action), null));
    WhotMove.ALL
        .get(action)
        .calledShape()
        .ifPresent(shape -> events.add(new WhotEvent(WhotEvent.Kind.CALL, seat, 0, 0, shape)));
  }

  /** Tells what the card just laid has done to the debt and the turn. */
  void command(Deal table, int seat, int owedBefore) {
    if (table.debt > 0) {
      add(WhotEvent.Kind.DEBT, table.turn, table.debt);
    } else if (owedBefore > 0) {
      add(WhotEvent.Kind.BLOCK, seat, owedBefore);
    } else if (table.house.bears(table.top, Command.HOLD_ON)) {
      add(WhotEvent.Kind.HOLD_ON, seat, 0);
    } else if (table.house.bears(table.top, Command.GENERAL_MARKET)) {
      add(WhotEvent.Kind.GENERAL_MARKET, seat, 0);
    }
    if (table.house.bears(table.top, Command.SUSPENSION)) {
      for (int skipped = table.next(seat); skipped != table.turn; skipped = table.next(skipped)) {
        add(WhotEvent.Kind.SUSPENSION, skipped, 0);
      }
    }
  }

  /** Cards that a seat takes one after another make one event. */
  void take(WhotEvent.Kind kind, int seat, long card) {
    int count = 1;
    long cards = seat == viewer ? card : 0;
    WhotEvent last = events.isEmpty() ? null : events.get(events.size() - 1);
    if (last != null && last.kind() == kind && last.seat() == seat) {
      events.remove(events.size() - 1);
      count += last.count();
      cards += last.cardSet;
    }
    events.add(new WhotEvent(kind, seat, count, cards, null));
  }

  void reshuffle(long pile) {
    events.add(new WhotEvent(WhotEvent.Kind.RESHUFFLE, -1, CardSet.size(pile), pile, null));
  }
}
