package games.iroko.core.record;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import java.util.Map;

/** Writes records for a run, which has played its games on a simulator already. */
public final class Transcript {
  private Transcript() {}

  /**
   * What {@link Match#toRecord} gives after these moves from the deal. They are not played again,
   * so only a reader finds out if they do not lead to that outcome.
   */
  public static <V extends View> String of(
      Game<V> game, Chance chance, Map<String, String> tags, byte[] actions, Outcome outcome) {
    Start<V> start = new Start<>(game.start(chance), chance, "", Map.of());
    for (Map.Entry<String, String> tag : tags.entrySet()) {
      start = start.withTag(tag.getKey(), tag.getValue());
    }
    return RecordText.write(start, actions, outcome);
  }
}
