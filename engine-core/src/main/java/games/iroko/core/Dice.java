package games.iroko.core;

import games.iroko.core.spi.Checks;

/** Bounded random draws: all the randomness that an agent gets. {@code random::nextInt} is one. */
@FunctionalInterface
public interface Dice {
  /** The next draw, uniform from 0 to {@code bound - 1}. The bound must be positive. */
  int below(int bound);

  /** Dice that repeat for a seed on any platform. Not thread-safe. Do not use the deal's seed. */
  static Dice seeded(long seed) {
    long[] word = {0};
    return bound -> Chance.pick(Chance.mix(seed, word[0]++), Checks.bound(bound));
  }
}
