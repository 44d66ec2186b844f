package games.iroko.whot;

import games.iroko.core.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The events of this deal that a seat has seen, and how the table stood before the first. */
final class Past {
  final List<WhotEvent.Parts> events = new ArrayList<>();
  final int[] sizes;

  /** The pile and the top card. */
  long faceUp;

  /** The market and the other hands. */
  long unseen;

  /** The events may begin anywhere in the game, or be none. */
  Past(WhotKernel table, int viewer, List<? extends Event> history) {
    sizes = new int[table.seats()];
    Arrays.setAll(sizes, table::handSize);
    faceUp = table.pile + CardSet.only(table.top);
    unseen = table.house.deck - faceUp - (viewer < 0 ? 0 : table.hands[viewer]);
    List<Event> backwards = new ArrayList<>(history);
    Collections.reverse(backwards);
    for (Event each : backwards) {
      WhotEvent.Parts event = ((WhotEvent) each).parts;
      // Nothing tells which cards the viewer held when it left.
      if (event.kind == WhotEvent.Kind.TURN_UP
          || (event.kind == WhotEvent.Kind.LEAVE && event.seat == viewer)) {
        break;
      }
      events.add(event);
      undo(event, viewer);
    }
    Collections.reverse(events);
  }

  private void undo(WhotEvent.Parts event, int viewer) {
    boolean isOwn = event.seat == viewer;
    switch (event.kind) {
      case PLAY -> {
        sizes[event.seat]++;
        faceUp -= event.cards;
        unseen += isOwn ? 0 : event.cards;
      }
      case DRAW, PAY, TAKE -> {
        sizes[event.seat] -= event.count;
        unseen += event.cards;
      }
      case LEAVE -> sizes[event.seat] += event.count;
      case RECEIVE -> unseen += isOwn ? event.cards : -event.cards;
      case RESHUFFLE -> {
        faceUp += event.cards;
        unseen -= event.cards;
      }
      case SWAP_HANDS -> {
        int held = sizes[event.seats.get(0)];
        sizes[event.seats.get(0)] = sizes[event.seats.get(1)];
        sizes[event.seats.get(1)] = held;
      }
      default -> {}
    }
  }

  /** Whether the events can have led to the table, as those of another game need not. */
  boolean isPossible(long deck) {
    return CardSet.holds(deck, unseen)
        && CardSet.holds(deck, faceUp)
        && (unseen | faceUp) >= 0
        && (events.isEmpty() || events.get(0).kind != WhotEvent.Kind.RECEIVE)
        && Arrays.stream(sizes).allMatch(size -> size >= 0 && size <= CardSet.size(deck));
  }

  /** Tells it all. */
  void tell(Clues clues) {
    System.arraycopy(sizes, 0, clues.sizes, 0, sizes.length);
    clues.begin(faceUp);
    events.forEach(clues::hear);
  }
}
