package games.iroko.core.search;

import games.iroko.core.Game;
import games.iroko.core.internal.Trial;

/** Checks a game that you wrote, or one with a rule that you wrote, as runs and searches do. */
public final class Soundness {
  private Soundness() {}

  /**
   * Plays a few seeded games, unless the game is one of Iroko's own.
   *
   * @throws games.iroko.core.BadInputException with the code {@code faulty-game}, if one does not
   *     end or does not repeat
   */
  public static void check(Game<?> game) {
    if (!Trial.isBuiltIn(game)) {
      Trial.playSeveral(game);
    }
  }
}
