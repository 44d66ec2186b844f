package games.iroko.core.record;

import games.iroko.core.View;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Goes from an earlier moment of a match to the match itself, one step at a time. */
final class Walk<V extends View> implements Iterator<Match<V>> {
  private final Iterator<Step<V>> steps;
  private final Match<V> end;
  private @Nullable Match<V> coming;

  Walk(Match<V> first, List<Step<V>> steps, Match<V> end) {
    this.coming = first;
    this.steps = steps.iterator();
    this.end = end;
  }

  @Override
  public boolean hasNext() {
    return coming != null;
  }

  @Override
  public Match<V> next() {
    Match<V> now = coming;
    if (now == null) {
      throw new NoSuchElementException("the walk has reached the end of the match");
    }
    coming = steps.hasNext() ? now.after(steps.next()) : now.number() < end.number() ? end : null;
    return now;
  }
}
