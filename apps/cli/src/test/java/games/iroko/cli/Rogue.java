package games.iroko.cli;

import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.spi.Fields;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A user's own bots, each bad in its own way. The one whose name is markup throws at every turn.
 */
public final class Rogue implements Player.Provider {
  private static final AtomicInteger MOVES = new AtomicInteger();

  @Override
  public List<String> names(Game<?> game) {
    return List.of("<rogue>", "mute", "unborn", "glutton", "absurd", "=sum", "quitter", "unready");
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    return switch (name) {
      case "mute" ->
          Player.of(
              name,
              () ->
                  turn -> {
                    throw new Mute();
                  });
      case "unborn" ->
          Player.of(
              name,
              () -> {
                throw new Mute();
              });
      case "glutton" ->
          Player.of(
              name,
              () ->
                  turn -> {
                    throw new OutOfMemoryError("Java heap space");
                  });
      case "quitter" -> Player.of(name, () -> Rogue::chatAndExit);
      case "unready" ->
          Player.random(name)
              .withPreparation(
                  readiness -> {
                    throw new IllegalStateException("no model");
                  });
      case "absurd", "=sum" -> Player.of(name, () -> Rogue::absurd);
      default ->
          Player.of(
              name,
              () ->
                  turn -> {
                    throw new IllegalStateException("boom");
                  });
    };
  }

  /** Only for a process of its own. */
  private static Decision chatAndExit(Turn<? extends View> turn) {
    System.out.println("thinking");
    if (MOVES.incrementAndGet() == 300) {
      System.exit(0);
    }
    return Decision.of(turn.view().legalMoves().get(0));
  }

  private static Decision absurd(Turn<? extends View> turn) {
    Move move = turn.view().legalMoves().get(0);
    return Decision.of(move)
        .withCandidates(
            List.of(
                Decision.Candidate.of(move, Double.NaN),
                Decision.Candidate.of(move, Double.NEGATIVE_INFINITY)))
        .withPositionsExamined(turn.dice().below(2) == 0 ? Long.MAX_VALUE : Long.MIN_VALUE);
  }

  private static final class Mute extends Error {
    private static final long serialVersionUID = 1;

    @Override
    public String getMessage() {
      throw new IllegalStateException("no message");
    }
  }
}
