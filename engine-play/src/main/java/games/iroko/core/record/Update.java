package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Event;
import games.iroko.core.View;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * One step of a match as one seat may see it: the events, and the view after them. Immutable, and
 * safe to send to that seat.
 *
 * @param <V> the game's type of view
 */
public final class Update<V extends View> {
  private final int number;
  private final List<Event> events;
  private final V view;

  Update(int number, List<Event> events, V view) {
    this.number = number;
    this.events = events;
    this.view = view;
  }

  static <V extends View> List<Update<V>> since(Match<V> match, int seat, int seen) {
    Checks.within("the last update seen", seen, -1, match.number());
    List<Update<V>> updates = new ArrayList<>();
    for (Match<V> now : match.walk(Math.min(seen + 1, match.length()))) {
      if (now.number() > seen) {
        updates.add(latest(now, seat));
      }
    }
    return Collections.unmodifiableList(updates);
  }

  /** The last of a seat's updates. Unlike {@link Match#updatesSince}, this replays no move. */
  public static <V extends View> Update<V> latest(Match<V> match, int seat) {
    List<Event> events = match.number() == 0 ? match.dealEvents(seat) : match.lastEvents(seat);
    return new Update<>(match.number(), events, match.view(seat));
  }

  /**
   * Reads {@link #lean() lean} text that holds its whole view.
   *
   * @throws BadInputException if the text is malformed, or holds only changes
   */
  public static Update<?> fromLean(String text) {
    return LeanText.read(text, null);
  }

  /**
   * Reads any lean text, given the update before it.
   *
   * @throws BadInputException if the text is malformed, or does not follow that update
   */
  public static Update<?> fromLean(String text, Update<?> before) {
    return LeanText.read(text, before);
  }

  /** This update as a few short lines of text, which hold its whole view. */
  public String lean() {
    return LeanText.write(this, null);
  }

  /** Like {@link #lean()}, with only what has changed since the view of the update before. */
  public String lean(View before) {
    return LeanText.write(this, before);
  }

  /** 0 for the deal, and one more for each move, leave or forfeit. */
  public int number() {
    return number;
  }

  /** What the seat saw happen. A game from a position has no deal, so its update 0 has none. */
  public List<Event> events() {
    return events;
  }

  /** What the seat knows after this step. */
  public V view() {
    return view;
  }

  /** The {@code number}, {@code events} and {@code view} as new plain data. */
  public Map<String, Object> data() {
    // An event that was read from text does not know whose turn follows it.
    List<?> told = Lists.map(events, event -> Data.with(event.data(), "turn", view.turn()));
    return Data.of("number", number, "events", told, "view", view.data());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Update<?> that
        && number == that.number
        && events.equals(that.events)
        && view.equals(that.view);
  }

  @Override
  public int hashCode() {
    return 31 * view.hashCode() + number;
  }

  @Override
  public String toString() {
    return number + ": " + events + " " + view;
  }
}
