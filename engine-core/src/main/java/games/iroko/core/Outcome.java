package games.iroko.core;

import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** How a game ended: an immutable value. */
public final class Outcome {
  /** The {@link #reason()} of a game that a seat gave up. */
  public static final String FORFEIT = "forfeit";

  private final int[] ranks;
  private final int[] scores;
  private final String reason;
  private final boolean cutShort;

  private Outcome(Simulator game, String reason, boolean cutShort) {
    ranks = new int[game.seats()];
    scores = new int[ranks.length];
    for (int seat = 0; seat < ranks.length; seat++) {
      ranks[seat] = game.rank(seat);
      scores[seat] = game.score(seat);
    }
    this.reason = reason;
    this.cutShort = cutShort;
  }

  /**
   * The outcome of a finished simulator.
   *
   * @throws IllegalStateException if its game is not over
   */
  public static Outcome of(Simulator game) {
    if (!game.isOver()) {
      throw new IllegalStateException("the game is not over, so it has no outcome yet");
    }
    return new Outcome(game, game.ending(), game.isCutShort());
  }

  /** The outcome if a seat gives up now: it ranks last, and the others keep their order. */
  public static Outcome ofForfeit(Simulator game, int loser) {
    Outcome outcome = new Outcome(game, FORFEIT, false);
    for (int seat = 0; seat < game.seats(); seat++) {
      outcome.ranks[seat] = seat == loser ? game.seats() : game.rankAfterForfeit(seat, loser);
    }
    return outcome;
  }

  /** Ranks by seat: 1 plus the number of seats that did better. */
  public List<Integer> ranks() {
    return listOf(ranks);
  }

  /** Scores by seat. The game's rules say whether high or low is good. */
  public List<Integer> scores() {
    return listOf(scores);
  }

  private static List<Integer> listOf(int[] numbers) {
    return new AbstractList<>() {
      @Override
      public Integer get(int seat) {
        return numbers[seat];
      }

      @Override
      public int size() {
        return numbers.length;
      }
    };
  }

  /** The seat that ranks first alone, or empty if first place is shared. */
  public OptionalInt winner() {
    int first = -1;
    int firsts = 0;
    for (int seat = 0; seat < ranks.length; seat++) {
      first = ranks[seat] == 1 ? seat : first;
      firsts += ranks[seat] == 1 ? 1 : 0;
    }
    return firsts == 1 ? OptionalInt.of(first) : OptionalInt.empty();
  }

  /** Why the game ended, such as {@code stuck} or {@code out}. Later releases add reasons. */
  public String reason() {
    return reason;
  }

  /** Whether a limit stopped a game that would have gone on. */
  public boolean isCutShort() {
    return cutShort;
  }

  /** This outcome as new plain data, which any JSON library can write. */
  public Map<String, Object> data() {
    return Data.of(
        "ranks",
        ranks(),
        "scores",
        scores(),
        "winner",
        winner().orElse(-1),
        "reason",
        reason,
        "cutShort",
        cutShort);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Outcome that
        && Arrays.equals(ranks, that.ranks)
        && Arrays.equals(scores, that.scores)
        && reason.equals(that.reason)
        && cutShort == that.cutShort;
  }

  @Override
  public int hashCode() {
    return Objects.hash(ranks(), scores(), reason);
  }

  @Override
  public String toString() {
    return "ranks="
        + Text.commas(ranks())
        + " scores="
        + Text.commas(scores())
        + " reason="
        + reason;
  }
}
