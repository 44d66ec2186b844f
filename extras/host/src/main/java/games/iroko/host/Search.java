package games.iroko.host;

import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A machine's thinking about one move. It touches no table, so it can run on any thread. */
final class Search implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(OnlineTable.class);

  /** When the table stops waiting for it. */
  final Instant limit;

  private final Match<?> match;
  private final Player<View> player;

  /** Drawn for this move alone, so the machine's choices say nothing of the key. */
  private final long seed;

  private volatile @Nullable Move answer;
  private volatile boolean cancelled;

  Search(Match<?> match, Player<View> player, long seed, Instant limit) {
    this.match = match;
    this.player = player;
    this.seed = seed;
    this.limit = limit;
  }

  @Override
  public void run() {
    if (cancelled) {
      return;
    }
    try {
      answer = match.turn(seed).cancelledWhen(() -> cancelled).ask(player.newAgent()).move();
    } catch (RuntimeException e) {
      // Only the class is logged, as the message may name cards.
      answer = instead("threw " + e.getClass().getName());
    }
  }

  boolean isDone() {
    return answer != null;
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
    LOG.warn("The machine '{}' {}, so it moves at random", player, fault);
    List<? extends Move> legal = match.state().legalMoves();
    return legal.get(Dice.seeded(seed).below(legal.size()));
  }
}
