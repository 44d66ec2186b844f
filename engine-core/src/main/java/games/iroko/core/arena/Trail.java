package games.iroko.core.arena;

import java.util.Arrays;

/** The actions of the game in play, and a fingerprint of each of its rounds. */
final class Trail {
  private static final long[] NONE = {};

  private final boolean printed;
  private byte[] actions = new byte[256];
  private int length;
  private int round;
  private int roundStart;
  private long[] prints = NONE;

  Trail(boolean printed) {
    this.printed = printed;
  }

  void begin(int firstRound) {
    length = 0;
    round = firstRound;
    roundStart = 0;
    prints = NONE;
  }

  void add(int action, int roundAfter) {
    if (length == actions.length) {
      actions = Arrays.copyOf(actions, 2 * length);
    }
    actions[length++] = (byte) action;
    if (roundAfter != round) {
      prints = prints();
      round = roundAfter;
      roundStart = length;
    }
  }

  int length() {
    return length;
  }

  int movesInRound() {
    return length - roundStart;
  }

  byte[] actions() {
    return Arrays.copyOf(actions, length);
  }

  /** One for each round so far, the last included, or none if they are not wanted. */
  long[] prints() {
    if (!printed) {
      return NONE;
    }
    long print = 0;
    for (int at = roundStart; at < length; at++) {
      print = (print + actions[at] + Long.SIZE) * 0x9E3779B97F4A7C15L;
    }
    long[] all = Arrays.copyOf(prints, prints.length + 1);
    all[prints.length] = print;
    return all;
  }
}
