package games.iroko.core.record;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.LazyList;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a match began, and its own tags. */
final class Start<V extends View> {
  final State<V> state;
  final Chance chance;

  /** Empty for a game that starts as usual. */
  final String position;

  final Map<String, String> tags;

  /** The spectator's events, and then those of each seat. */
  private final List<EventCache<V>> seen = new ArrayList<>();

  Start(State<V> state, Chance chance, String position, Map<String, String> tags) {
    this.state = state;
    this.chance = chance;
    this.position = position;
    this.tags = tags;
    for (int seat = View.SPECTATOR; seat < state.game().seats(); seat++) {
      seen.add(new EventCache<>(seat));
    }
  }

  Start<V> withTag(String name, String value) {
    Map<String, String> more = Tags.with(tags, name, value);
    if (name.equalsIgnoreCase(FairDeal.TAG)) {
      // A value in any other form is a user's own, as every such tag was before 0.3.0.
      Shares.parse(value).ifPresent(shares -> Shares.requireKey(shares, chance.key()));
    }
    return new Start<>(state, chance, position, more);
  }

  void requireViewer(int seat) {
    Checks.within("a seat", seat, View.SPECTATOR, state.game().seats() - 1);
  }

  /** The turn of whoever moves after that step. Its events are worked out only if it reads them. */
  Turn<V> turn(Step<V> last, State<V> now, long seed, int move) {
    V view = now.view(now.turn());
    EventCache<V> cache = seen.get(view.seat() - View.SPECTATOR);
    return Turn.seeded(view, new LazyList<>(() -> cache.upTo(last)), seed, move);
  }

  /** A seed for an agent's dice, which differs with the deal and the view. */
  long seedFor(View view) {
    // Cards are dealt by the words from 0 up, and one word of a key tells nothing of the others.
    return Chance.mix(chance.word(-1), view.toString().hashCode());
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

  Optional<String> tag(String name) {
    requireNonNull(name, "name");
    return tags.entrySet().stream()
        .filter(tag -> tag.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
