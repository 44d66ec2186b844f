package games.iroko.core.coach;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Decision.Candidate;
import games.iroko.core.agent.Decision.Certainty;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.Data;
import java.util.Map;

/**
 * One move of a {@link Review}, against the best. A move is blamed only for a loss that is proven,
 * or that is over twice the error of its estimate. Immutable.
 */
public final class Verdict {
  /** A verdict in one word. Later releases may add grades. */
  public enum Grade {
    /** There was no other move. */
    FORCED,
    /** No move scored more. */
    BEST,
    /** Another move scored more, but by less than the estimate can be wrong. */
    FINE,
    /** Another move was clearly better. */
    MISTAKE,
    /** A mistake that leaves the mover behind, or with little hope, where the best move did not. */
    LOSING,
    /** The review's budget did not reach this move. */
    UNJUDGED
  }

  /** The least loss of winning chances that is worth a word. */
  private static final double LEAST_CHANCE = 0.04;

  private final int number;
  private final int seat;
  private final Decision analysis;
  private final Candidate played;
  private final Candidate advised;
  private final boolean judged;

  /** Whether the hint gave this move, although it is proven to lose. */
  private final boolean hinted;

  Verdict(int number, int seat, Move move, Decision analysis) {
    this(number, seat, move, analysis, true, false);
  }

  private Verdict(
      int number, int seat, Move move, Decision analysis, boolean judged, boolean hinted) {
    this.number = number;
    this.seat = seat;
    this.analysis = analysis;
    this.played = candidate(move);
    this.advised = candidate(analysis.move());
    this.judged = judged;
    this.hinted = hinted;
  }

  private Candidate candidate(Move move) {
    for (Candidate candidate : analysis.candidates()) {
      if (candidate.move().equals(move)) {
        return candidate;
      }
    }
    throw new BadInputException("the analyst gave no score to " + move + " at move " + number);
  }

  /** This verdict once the hint for its position is known. Only a proof outweighs the hint. */
  Verdict checkedAgainst(Decision hint) {
    return isProvenLoss()
        ? new Verdict(
            number, seat, played.move(), analysis, true, hint.move().equals(played.move()))
        : new Verdict(number, seat, played.move(), hint);
  }

  /** This verdict where no budget is left for the hint, so that an estimate must blame nobody. */
  Verdict unchecked() {
    boolean stands = isProvenLoss() || (analysis.unit() != Decision.Unit.NONE && !isMistake());
    return new Verdict(number, seat, played.move(), analysis, stands, false);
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
  public Candidate played() {
    return played;
  }

  /** The move that should have been played, which is the one played unless that was a mistake. */
  public Candidate best() {
    return isMistake() ? advised : played;
  }

  /** How much more the best move scores: 0 unless the move was a mistake. */
  public double loss() {
    return isMistake() ? gap() : 0;
  }

  /** The move that scored most, whatever the verdict. */
  public Candidate advised() {
    return advised;
  }

  /** How much more {@link #advised} scored than the move played. It may be noise. */
  public double gap() {
    return Math.max(0, advised.score() - played.score());
  }

  /** The standard error of the gap: 0 if it is proven, or if none is known. */
  public double error() {
    return advised.move().equals(played.move())
        ? 0
        : Math.sqrt(advised.error() * advised.error() + played.error() * played.error());
  }

  /** Whether the score of every move, and so the loss, is proven. */
  public boolean isExact() {
    return analysis.candidates().stream().allMatch(each -> each.certainty() == Certainty.EXACT);
  }

  /** The scores of all the moves that could have been played. */
  public Decision analysis() {
    return analysis;
  }

  /** Whether the move is blamed: its grade is {@link Grade#MISTAKE} or {@link Grade#LOSING}. */
  public boolean isMistake() {
    return judged && (isProvenLoss() || gap() > doubt());
  }

  /** The verdict in one word. */
  public Grade grade() {
    if (analysis.candidates().size() == 1) {
      return Grade.FORCED;
    }
    if (isMistake()) {
      boolean decisive =
          analysis.unit() == Decision.Unit.CHANCE
              ? played.score() < advised.score() / 4
              : advised.score() >= -advised.error() && played.score() < -played.error();
      return decisive ? Grade.LOSING : Grade.MISTAKE;
    }
    return !judged ? Grade.UNJUDGED : gap() > 0 ? Grade.FINE : Grade.BEST;
  }

  /** The verdict in a sentence or two, with the loss and the better move if it was a mistake. */
  public Message comment() {
    return switch (grade()) {
      case FORCED -> Notes.FORCED;
      case BEST ->
          isExact()
              ? Message.of("proven-best", "No move was better.")
              : Message.of("seems-best", "No move looked better.");
      case FINE -> Message.of("no-clear-loss", "No move was clearly better.");
      case UNJUDGED -> Message.of("not-judged", "The game is too long to judge this move.");
      case MISTAKE, LOSING -> blame();
    };
  }

  private Message blame() {
    String hedge = isExact() ? "exactly" : isProvenLoss() ? "at least" : "about";
    return Message.of(
        hinted ? "hint-lost" : "lost",
        "It lost "
            + (hedge + " " + analysis.scale().amount(loss()))
            + (", compared with " + advised.move() + ".")
            + (hinted ? " The hint gave this move, but that was an estimate." : ""),
        "loss",
        loss(),
        "best",
        advised.move().toString(),
        "proven",
        isProvenLoss());
  }

  /** Whether a longer look might find a mistake here. */
  boolean isSuspect() {
    return isProvenLoss() || gap() > doubt() / 2;
  }

  private boolean isProvenLoss() {
    return gap() > 0
        && played.certainty() == Certainty.EXACT
        && advised.certainty() == Certainty.EXACT;
  }

  /** The gap that estimates alone can explain. An estimate with no stated error explains any. */
  private double doubt() {
    double noise = 2 * error();
    if (played.certainty() == Certainty.AT_LEAST) {
      return Double.POSITIVE_INFINITY;
    }
    return analysis.unit() == Decision.Unit.CHANCE
        ? Math.max(noise, LEAST_CHANCE)
        : noise > 0 ? noise : Double.POSITIVE_INFINITY;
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
        best().move().toString(),
        "loss",
        loss(),
        "exact",
        isExact(),
        "grade",
        grade(),
        "comment",
        comment().data(),
        "reasons",
        Lists.map(played.reasons(), Message::data),
        "bestReasons",
        Lists.map(best().reasons(), Message::data),
        "advised",
        advised.move().toString(),
        "gap",
        gap(),
        "error",
        error());
  }
}
