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

  /** Eight actions to a word, so that a step seldom touches this array, which is out of cache. */
  private long[] words = new long[16];

  /** The actions after the last whole word. */
  private long recent;

  private int length;
  private long seed;
  private @Nullable Match<V> known;

  Transcript(Scenario<V> scenario) {
    this.scenario = scenario;
  }

  void start(long gameSeed) {
    seed = gameSeed;
    length = 0;
    recent = 0;
    known = null;
  }

  void add(int action) {
    recent |= (long) action << (length << 3);
    if ((++length & 7) == 0) {
      int word = (length >>> 3) - 1;
      if (word == words.length) {
        words = Arrays.copyOf(words, 2 * word);
      }
      words[word] = recent;
      recent = 0;
    }
  }

  private byte action(int move) {
    long word = move >>> 3 == length >>> 3 ? recent : words[move >>> 3];
    return (byte) (word >>> (move << 3));
  }

  int length() {
    return length;
  }

  void writeTo(ByteBuffer out) {
    for (int move = 0; move < length; move++) {
      out.put(action(move));
    }
  }

  Match<V> match() {
    Match<V> match = known == null ? opening() : known;
    while (match.length() < length) {
      match = match.play(scenario.game.moves().get(action(match.length())));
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
