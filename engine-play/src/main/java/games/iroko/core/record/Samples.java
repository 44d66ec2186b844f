package games.iroko.core.record;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.State;
import games.iroko.core.agent.Recall;

/** Makes matches of samples, for a search that wants events and records too. */
public final class Samples {
  private Samples() {}

  /** A match that starts from a {@link Recall#sample sample}. The seed fixes it. */
  public static Match<?> match(Recall recall, long seed) {
    // Even the seed of the real deal gives draws that have nothing to do with it.
    State<?> state = recall.sample(Dice.seeded(Chance.mix(seed, -101)));
    return Match.start(state.game(), state.toString(), Chance.seeded(Chance.mix(seed, -102)));
  }
}
