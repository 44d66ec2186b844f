package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Player;
import games.iroko.core.bulk.BulkPlay;
import games.iroko.core.bulk.MoveLog;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.internal.Shipped;

/**
 * Plays a built-in policy against itself on the kernel. Such a player cannot fail, and games with
 * chance are not watched for repeats, so nothing is left for a referee, which would take a third of
 * the time.
 */
final class ReflexPlay implements BulkPlay {
  @Override
  public boolean pays(Game<?> game, Player<?> player, long games) {
    return game.usesChance()
        && Shipped.class.isAssignableFrom(player.origin())
        && player.newAgent() instanceof Reflex;
  }

  @Override
  public String name() {
    return BulkPlays.KERNEL.name();
  }

  @Override
  public void play(
      Game<?> game,
      Player<?> player,
      int openings,
      long runSeed,
      long from,
      long to,
      Finished finished) {
    Reflex reflex = (Reflex) player.newAgent();
    Simulator board = game.start(Chance.seeded(0)).simulator();
    MoveDice dice = new MoveDice(0);
    for (long number = from; number < to; number++) {
      long seed = Chance.mix(runSeed, number);
      board.reset(seed);
      dice.startGame(seed);
      finished.accept(board, playOut(board, reflex, dice), MoveLog.NONE);
    }
  }

  private static int playOut(Simulator board, Reflex reflex, MoveDice dice) {
    int moves = 0;
    while (!board.isOver()) {
      board.apply(reflex.choose(board, dice.atMove(moves++)));
    }
    return moves;
  }
}
