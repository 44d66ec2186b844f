package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Move;
import games.iroko.core.base.Lists;
import java.util.List;

/**
 * An agent's move and how it got there. Immutable. The candidates give away some of the agent's
 * cards, so show its opponents only the move.
 */
public final class Decision {
  private final Move move;
  private final List<Candidate> candidates;
  private final long positions;
  private final boolean random;
  private final int depth;
  private final List<Move> line;

  private Decision(
      Move move,
      List<Candidate> candidates,
      long positions,
      boolean random,
      int depth,
      List<Move> line) {
    this.move = move;
    this.candidates = candidates;
    this.positions = positions;
    this.random = random;
    this.depth = depth;
    this.line = line;
  }

  /** A decision for a move, with no explanation yet. */
  public static Decision of(Move move) {
    return new Decision(requireNonNull(move, "move"), List.of(), 0, false, 0, List.of());
  }

  /** This decision with one more move that was considered. */
  public Decision withCandidate(Move candidate, double score) {
    return with(new Candidate(candidate, score, false));
  }

  /** This decision with one more move, known only to score at most this much. */
  public Decision withBoundedCandidate(Move candidate, double atMost) {
    return with(new Candidate(candidate, atMost, true));
  }

  private Decision with(Candidate candidate) {
    return new Decision(move, Lists.plus(candidates, candidate), positions, random, depth, line);
  }

  /** This decision with the number of positions examined. */
  public Decision withPositionsExamined(long count) {
    return new Decision(move, candidates, count, random, depth, line);
  }

  /** This decision with the depth searched and the play expected. */
  public Decision withLine(int searched, List<? extends Move> expected) {
    return new Decision(move, candidates, positions, random, searched, List.copyOf(expected));
  }

  /** This decision, marked as chosen at random and not by score. */
  public Decision atRandom() {
    return new Decision(move, candidates, positions, true, depth, line);
  }

  /** The move to play. */
  public Move move() {
    return move;
  }

  /** The moves that were scored. Empty if the agent scored none. */
  public List<Candidate> candidates() {
    return candidates;
  }

  /** How many positions the agent examined. In a search, one position is one move applied. */
  public long positionsExamined() {
    return positions;
  }

  /** Whether the move was chosen at random and not by score. */
  public boolean isRandom() {
    return random;
  }

  /** How many moves ahead the search looked at every candidate, or 0 if it has no such depth. */
  public int depth() {
    return depth;
  }

  /** The play that the search expects, from this move on. Empty if it has none. */
  public List<Move> line() {
    return line;
  }

  @Override
  public String toString() {
    return move + " of " + candidates + ", " + positions + " positions";
  }

  /** A move that was considered, and the score that it got. */
  public static final class Candidate {
    private final Move move;
    private final double score;
    private final boolean upperBound;

    private Candidate(Move move, double score, boolean upperBound) {
      this.move = move;
      this.score = score;
      this.upperBound = upperBound;
    }

    /** The move. */
    public Move move() {
      return move;
    }

    /** Its score, in the agent's own units. Higher is better for the mover. */
    public double score() {
      return score;
    }

    /** Whether the search only proved that the move scores at most {@link #score()}. */
    public boolean isUpperBound() {
      return upperBound;
    }

    @Override
    public String toString() {
      return move + (upperBound ? "<=" : "=") + score;
    }
  }
}
