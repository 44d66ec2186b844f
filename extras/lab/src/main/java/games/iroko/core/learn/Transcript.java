package games.iroko.core.learn;

import games.iroko.core.Chance;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The action ids of one episode, which become a match only as far as someone asks for it. */
final class Transcript<V extends View> {
  private final Scenario<V> scenario;
  private byte[] actions = new byte[256];
  private int length;
  private long seed;
  private @Nullable Match<V> known;

  Transcript(Scenario<V> scenario) {
    this.scenario = scenario;
  }

  void start(long gameSeed) {
    seed = gameSeed;
    length = 0;
    known = null;
  }

  void add(int action) {
    if (length == actions.length) {
      actions = Arrays.copyOf(actions, 2 * length);
    }
    actions[length++] = (byte) action;
  }

  int length() {
    return length;
  }

  void writeTo(ByteBuffer out) {
    out.put(actions, 0, length);
  }

  Match<V> match() {
    Match<V> match = known == null ? opening() : known;
    while (match.length() < length) {
      match = match.play(scenario.game.moves().get(actions[match.length()]));
    }
    known = match;
    return match;
  }

  private Match<V> opening() {
    return scenario.position == null
        ? Match.start(scenario.game, Chance.seeded(seed))
        : Match.start(scenario.game, scenario.position, Chance.seeded(seed));
  }
}
