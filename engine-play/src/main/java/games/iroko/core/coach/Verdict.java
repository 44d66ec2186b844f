package games.iroko.core.coach;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.agent.Decision;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Data;
import java.util.Map;

/** One move of a {@link Review}, against the best. Immutable. */
public final class Verdict {
  /**
   * The least losses worth a word: in counters, half of the eight by which one four swings a lead.
   */
  private static final double FEWEST_COUNTERS = 4;

  private static final double LEAST_CHANCE = 0.04;

  private final int number;
  private final int seat;
  private final Decision analysis;
  private final Decision.Candidate played;
  private final Decision.Candidate best;

  Verdict(int number, int seat, Move move, Decision analysis) {
    this.number = number;
    this.seat = seat;
    this.analysis = analysis;
    this.played = candidate(move);
    Decision.Candidate advised = candidate(analysis.move());
    this.best = advised.score() > played.score() ? advised : played;
  }

  private Decision.Candidate candidate(Move move) {
    for (Decision.Candidate candidate : analysis.candidates()) {
      if (candidate.move().equals(move)) {
        return candidate;
      }
    }
    throw new BadInputException("the analyst gave no score to " + move + " at move " + number);
  }

  /** The move's number, from 1. The match before it is {@code at(number - 1)}. */
  public int number() {
    return number;
  }

  /** The seat that moved. */
  public int seat() {
    return seat;
  }

  /** The move that was played, with its score and reasons. */
  public Decision.Candidate played() {
    return played;
  }

  /** The move that is advised, which is the one played if that is as good. */
  public Decision.Candidate best() {
    return best;
  }

  /** How much more the best move scores: 0 or more. */
  public double loss() {
    return best.score() - played.score();
  }

  /** Whether the score of every move, and so the loss, is proven. */
  public boolean isExact() {
    return analysis.candidates().stream()
        .allMatch(each -> each.certainty() == Decision.Certainty.EXACT);
  }

  /** The scores of all the moves that could have been played. */
  public Decision analysis() {
    return analysis;
  }

  boolean isClearLoss() {
    double noise = 2 * Math.sqrt(best.error() * best.error() + played.error() * played.error());
    return loss() > noise
        && loss() >= (analysis.unit() == Decision.Unit.CHANCE ? LEAST_CHANCE : FEWEST_COUNTERS);
  }

  Map<String, Object> data() {
    return Data.of(
        "number",
        number,
        "seat",
        seat,
        "move",
        played.move().toString(),
        "best",
        best.move().toString(),
        "loss",
        loss(),
        "exact",
        isExact(),
        "reasons",
        Lists.map(played.reasons(), Message::data),
        "bestReasons",
        Lists.map(best.reasons(), Message::data));
  }
}
