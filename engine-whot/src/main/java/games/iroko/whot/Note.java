package games.iroko.whot;

/**
 * A whole number that a {@link HouseRule} keeps in the position, where every seat can see it. This
 * object only names it, as {@code RULE.NOTE}: each game has a value of its own.
 */
public final class Note {
  /** When a note goes back to 0. */
  public enum Lasts {
    /** After the move that follows the one which set it, or when the seat to move leaves. */
    ONE_MOVE,
    /** When the deal ends. */
    DEAL,
    /** Never. */
    GAME
  }

  final String key;
  final int highest;
  final Lasts lasts;

  Note(String key, int highest, Lasts lasts) {
    this.key = key;
    this.highest = highest;
    this.lasts = lasts;
  }

  @Override
  public String toString() {
    return key;
  }
}
