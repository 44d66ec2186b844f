package games.iroko.core.bulk;

import java.util.Arrays;

/**
 * The action ids of the game in play. It also makes a <em>print</em> of each round: a hash of that
 * round's actions, by which a run notices that its games repeat.
 */
public final class MoveLog {
  /** The prints of a game in a run that does not watch for repeats. */
  public static final long[] NONE = {};

  private final boolean printed;
  private byte[] actions = new byte[256];
  private int length;
  private int round;
  private int roundStart;
  private long[] prints = NONE;

  /** A log that makes prints only if they are wanted. */
  public MoveLog(boolean printed) {
    this.printed = printed;
  }

  /** Forgets the last game. */
  public void begin(int firstRound) {
    length = 0;
    round = firstRound;
    roundStart = 0;
    prints = NONE;
  }

  /** Adds an action that did not end a round. */
  public void add(int action) {
    if (length == actions.length) {
      actions = Arrays.copyOf(actions, 2 * length);
    }
    actions[length++] = (byte) action;
  }

  /** Adds an action, and the round in which it left the game. */
  public void add(int action, int roundAfter) {
    add(action);
    if (roundAfter != round) {
      prints = prints();
      round = roundAfter;
      roundStart = length;
    }
  }

  /** The number of actions. */
  public int length() {
    return length;
  }

  /** The number of actions in this round. */
  public int movesInRound() {
    return length - roundStart;
  }

  /** A copy of the actions. */
  public byte[] actions() {
    return Arrays.copyOf(actions, length);
  }

  /** A print of each round so far, the one in play included, or none if prints are not wanted. */
  public long[] prints() {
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
