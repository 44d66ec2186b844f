package games.iroko.core.internal;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Checks;

/**
 * The random draws for one move of a game. The game's seed and the move's number fix them, so a
 * player draws the same after an undo, after a reload and on another machine.
 *
 * <p>There are two streams. The player {@code random} takes one {@link #publishedPick} for each
 * move, by the formula in docs/formats.md, which other implementations can follow. Every other
 * player draws with {@link #below}.
 */
public final class MoveDice implements Dice {
  private long gameSeed;
  private long ownSeed;
  private int move;
  private long next;

  /** Dice for move 0 of the game with that seed. */
  public MoveDice(long gameSeed) {
    startGame(gameSeed);
  }

  /** Turns to move 0 of the game with that seed. */
  public void startGame(long seed) {
    gameSeed = seed;
    // One mix can be run backwards to the seed of the cards; a sum of two cannot. No card is taken
    // with word -2.
    ownSeed = Chance.mix(seed, -2) + Chance.mix(~seed, -2);
    atMove(0);
  }

  /** Turns to the first draw of the move with that number, from 0, and returns these dice. */
  public MoveDice atMove(int number) {
    move = number;
    next = (long) number << 32;
    return this;
  }

  /** The index that {@code random} picks at this move, among that many legal moves. */
  public int publishedPick(int legalMoves) {
    return Chance.pick(Chance.mix(~gameSeed, move), legalMoves);
  }

  /** The action id that {@code random} picks at this move, from a mask of legal ones. */
  public int publishedAction(long legal) {
    return Bits.nth(legal, publishedPick(Long.bitCount(legal)));
  }

  /**
   * The draws that {@link #below} has yet to make at this move, as dice that do not hold the game's
   * seed.
   */
  public Dice forAgent() {
    long seed = ownSeed;
    long[] word = {next};
    return bound -> Chance.pick(Chance.mix(seed, word[0]++), Checks.bound(bound));
  }

  @Override
  public int below(int bound) {
    return Chance.pick(Chance.mix(ownSeed, next++), Checks.bound(bound));
  }
}
