package games.iroko.core;

import games.iroko.core.spi.Checks;

/** Dice on the words of a seed, from word 0. */
final class SeededDice implements Dice {
  private final long seed;
  private long next;

  SeededDice(long seed) {
    this.seed = seed;
  }

  @Override
  public int below(int bound) {
    return Chance.pick(Chance.mix(seed, next++), Checks.bound(bound));
  }
}
