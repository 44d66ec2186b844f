package games.iroko.core.record;

import games.iroko.core.Chance;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a match began, and its own tags. */
final class Start<V extends View> {
  final State<V> state;
  final Chance chance;

  /** Empty for a game that starts as usual. */
  final String position;

  final Map<String, String> tags;

  /** By seat, after the spectator. */
  private final List<Seen<V>> seen = new ArrayList<>();

  Start(State<V> state, Chance chance, String position, Map<String, String> tags) {
    this.state = state;
    this.chance = chance;
    this.position = position;
    this.tags = tags;
    for (int seat = View.SPECTATOR; seat < state.game().seats(); seat++) {
      seen.add(new Seen<>(seat));
    }
  }

  Start<V> withTag(String name, String value) {
    return new Start<>(state, chance, position, Tags.with(tags, name, value));
  }

  Seen<V> seenBy(int seat) {
    return seen.get(seat - View.SPECTATOR);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Start<?> that
        && state.equals(that.state)
        && chance.equals(that.chance)
        && position.equals(that.position)
        && tags.equals(that.tags);
  }

  @Override
  public int hashCode() {
    return state.hashCode();
  }
}
