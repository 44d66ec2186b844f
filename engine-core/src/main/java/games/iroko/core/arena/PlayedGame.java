package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.base.Lists;
import games.iroko.core.record.Match;
import java.util.List;

/** One finished game of a run. Immutable. */
public final class PlayedGame {
  private final Game<?> game;
  private final long number;
  private final long seed;

  /** Action ids, and the complement of a seat where it left. */
  private final byte[] actions;

  private final Outcome outcome;

  /** The seat whose failure ended the game, or -1, and every failure in order. */
  private final int forfeiter;

  final List<Fault> faults;

  PlayedGame(
      Game<?> game,
      long number,
      long seed,
      byte[] actions,
      Outcome outcome,
      int forfeiter,
      List<Fault> faults) {
    this.game = game;
    this.number = number;
    this.seed = seed;
    this.actions = actions;
    this.outcome = outcome;
    this.forfeiter = forfeiter;
    this.faults = faults;
  }

  /** Its number in the run. */
  public long number() {
    return number;
  }

  /** Its length in moves. */
  public int length() {
    return actions.length;
  }

  /** How it ended. */
  public Outcome outcome() {
    return outcome;
  }

  /**
   * The game move by move, with its number as the tag {@code Game} and any agent's failure as
   * {@code Fault}.
   */
  public Match<?> match() {
    Match<?> match = Match.start(game, Chance.seeded(seed)).withTag("Game", Long.toString(number));
    for (byte action : actions) {
      match = action < 0 ? match.leave(~action) : match.play(game.moves().get(action));
    }
    match = forfeiter < 0 ? match : match.forfeit(forfeiter);
    return faults.isEmpty()
        ? match
        : match.withTag("Fault", String.join("; ", Lists.map(faults, fault -> fault.reason)));
  }
}
