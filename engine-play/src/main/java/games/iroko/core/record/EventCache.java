package games.iroko.core.record;

import games.iroko.core.Event;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the events that one seat saw up to the move that was last asked about, so that asking
 * again a few moves later costs only those moves. All matches that grew from one start share it, on
 * any threads.
 */
final class EventCache<V extends View> {
  private final int seat;
  private @Nullable Step<V> upTo;

  /** Lists that were handed out read a prefix of this, so it is only ever appended to. */
  private Event[] events = new Event[0];

  private int size;

  EventCache(int seat) {
    this.seat = seat;
  }

  synchronized List<Event> upTo(Step<V> last) {
    Step<V> known = upTo;
    if (known == null || last.back(known.number) != known) {
      known = last.back(0);
      events = new Event[0];
      size = 0;
    }
    upTo = null; // Should a game's code throw below, the next call starts again.
    State<V> before = known.state();
    for (Step<V> step : last.after(known.number)) {
      for (Event event : before.events(step.move(), seat)) {
        if (size == events.length) {
          events = Arrays.copyOf(events, 2 * size + 16);
        }
        events[size++] = event;
      }
      before = before.play(step.move());
    }
    upTo = last;
    return Arrays.asList(events).subList(0, size);
  }
}
