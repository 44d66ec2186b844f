package games.iroko.host;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine's thinking about one move. It touches no table, so it can run on any thread. */
final class Search implements Runnable {
  private static final int MOST_DECOYS = 20;

  /** When the table stops waiting for it. */
  long limit;

  /** Whether a server has been given it to run, and whether its answer has been saved. */
  boolean isOrdered;

  boolean isSaved;

  /** Drawn for this move alone, so the machine's choices say nothing of the key. */
  long seed;

  volatile @Nullable Move answer;

  private final Match<?> match;
  private final Player<View> player;
  private volatile boolean cancelled;

  Search(Match<?> match, Player<View> player, long limit) {
    this.match = match;
    this.player = player;
    this.limit = limit;
  }

  @Override
  public void run() {
    if (cancelled) {
      return;
    }
    try {
      if (match.state().legalMoves().size() == 1 && match.state().game().usesChance()) {
        thinkAboutDecoy();
      }
      answer = ask(match);
    } catch (RuntimeException e) {
      // Only the class is logged, as the message may name cards.
      answer =
          instead(
              e instanceof IllegalMoveException
                  ? "chose an illegal move"
                  : "threw " + e.getClass().getName());
    }
  }

  private Move ask(Match<?> position) {
    return position.turn(seed).cancelledWhen(() -> cancelled).ask(player.newAgent()).move();
  }

  /**
   * A forced move needs no thought, and its speed would tell the others that the hand has no
   * choice.
   */
  private void thinkAboutDecoy() {
    for (int deal = 0; deal < MOST_DECOYS; deal++) {
      Match<?> decoy = Match.start(match.state().game(), Chance.seeded(Chance.mix(seed, deal)));
      if (decoy.state().legalMoves().size() > 1) {
        ask(decoy);
        return;
      }
    }
  }

  void cancel() {
    cancelled = true;
  }

  /** The move that was found, or any legal one if there is none yet. */
  Move move() {
    Move found = answer;
    return found != null ? found : instead("gave no move in the turn time");
  }

  private Move instead(String fault) {
    Log.warn("The machine '" + player + "' " + fault + ", so it moves at random");
    List<? extends Move> legal = match.state().legalMoves();
    return legal.get(Dice.seeded(seed).below(legal.size()));
  }
}
