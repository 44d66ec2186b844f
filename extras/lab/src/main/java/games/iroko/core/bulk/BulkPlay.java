package games.iroko.core.bulk;

import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Player;

/** A service with a faster way to play a run. Its games must be the kernel's, move for move. */
public interface BulkPlay {
  /** Takes each game as it ends, in any order. */
  interface Finished {
    /** The prints are those of a {@link MoveLog}, and none for {@code random}. */
    void accept(Simulator end, int moves, long[] prints);
  }

  /**
   * Whether it can play these rules on this machine with this player in every seat, and would be
   * faster over that many games on each thread.
   */
  boolean pays(Game<?> game, Player<?> player, long games);

  /** A few words for a report, such as "vector, 256 bits". */
  String name();

  /** Plays some games of a run for which it {@link #pays}. */
  void play(
      Game<?> game,
      Player<?> player,
      int openings,
      long runSeed,
      long from,
      long to,
      Finished finished);
}
