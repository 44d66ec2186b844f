package games.iroko.core;

/** Dice on the words of a seed, from word 0. */
final class SeededDice implements Dice {
  private final long seed;
  private long next;

  SeededDice(long seed) {
    this.seed = seed;
  }

  @Override
  public int below(int bound) {
    if (bound <= 0) {
      throw new BadInputException("a draw needs a positive bound, not " + bound);
    }
    return Chance.pick(Chance.mix(seed, next++), bound);
  }
}
