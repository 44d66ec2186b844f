package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An agent's move and how it got there. Immutable. The candidates give away some of the agent's
 * cards, so show its opponents only the move.
 */
public final class Decision {
  /** The kind of a {@link Scale}. Later releases add units. */
  public enum Unit {
    /** The agent's own points, which only order the moves. */
    POINTS,
    /** The mover's lead, in what the game counts: counters in Whyo. */
    LEAD,
    /** The mover's chance of winning, from 0 to 1. */
    CHANCE,
    /** Nothing: the candidates are only listed, each with a score of 0. */
    NONE
  }

  /** How far a score can be trusted. */
  public enum Certainty {
    /** It is a judgement, or a mean of samples. */
    ESTIMATE,
    /** The move was only shown to be no better than this. */
    AT_MOST,
    /** The move was only shown to be no worse than this. */
    AT_LEAST,
    /** It is proven. */
    EXACT
  }

  // A decision's parts are filled in before it is made, and never afterwards. The decision holds
  // them in a final field, so every thread sees them whole.
  private static final class Parts {
    List<Candidate> candidates = List.of();
    long positions;
    boolean random;
    int depth;
    List<Move> line = List.of();
    Scale scale = Scale.RATING;
    @Nullable Message note;
  }

  private static final Parts NONE = new Parts();

  private final Move move;
  private final Parts parts;

  private Decision(Move move, Parts parts) {
    this.move = move;
    this.parts = parts;
  }

  /** A decision for a move, with no explanation yet. */
  public static Decision of(Move move) {
    return new Decision(requireNonNull(move, "move"), NONE);
  }

  private Decision with(Consumer<Parts> change) {
    Parts copy = new Parts();
    copy.candidates = parts.candidates;
    copy.positions = parts.positions;
    copy.random = parts.random;
    copy.depth = parts.depth;
    copy.line = parts.line;
    copy.scale = parts.scale;
    copy.note = parts.note;
    change.accept(copy);
    return new Decision(move, copy);
  }

  /** This decision with these candidates in place of any that it had. */
  @CheckReturnValue
  public Decision withCandidates(List<Candidate> all) {
    return with(copy -> copy.candidates = List.copyOf(all));
  }

  /** This decision with the number of positions examined. */
  @CheckReturnValue
  public Decision withPositionsExamined(long count) {
    return with(copy -> copy.positions = count);
  }

  /** This decision with the depth searched and the play expected. */
  @CheckReturnValue
  public Decision withLine(int searched, List<? extends Move> expected) {
    return with(
        copy -> {
          copy.depth = searched;
          copy.line = List.copyOf(expected);
        });
  }

  /** This decision, marked as chosen at random and not by score. */
  @CheckReturnValue
  public Decision atRandom() {
    return with(copy -> copy.random = true);
  }

  /** This decision, with the note that its move was the only one. */
  @CheckReturnValue
  public Decision forced() {
    return withNote(Notes.FORCED);
  }

  /** This decision with what its scores measure. Without one, they are ratings. */
  @CheckReturnValue
  public Decision withScale(Scale scale) {
    requireNonNull(scale, "scale");
    return with(copy -> copy.scale = scale);
  }

  /** This decision with its own sentence of {@link #why}. */
  @CheckReturnValue
  public Decision withNote(Message note) {
    return with(copy -> copy.note = note);
  }

  /** The move to play. */
  public Move move() {
    return move;
  }

  /** The moves that were considered. The built-in players always list some. */
  public List<Candidate> candidates() {
    return parts.candidates;
  }

  /** The candidates from the best score down. Among equals, the chosen move comes first. */
  public List<Candidate> ranked() {
    List<Candidate> ranked = new ArrayList<>(candidates());
    ranked.sort(
        (a, b) ->
            a.score == b.score
                ? Boolean.compare(b.move.equals(move), a.move.equals(move))
                : Double.compare(b.score, a.score));
    return List.copyOf(ranked);
  }

  /** How many positions the agent examined. In a search, one position is one move applied. */
  public long positionsExamined() {
    return parts.positions;
  }

  /** Whether the move was chosen at random and not by score. */
  public boolean isRandom() {
    return parts.random;
  }

  /** Whether a careless player made the move in place of the usual one, as in a ladder's lapse. */
  public boolean isLapse() {
    return note().filter(Notes.LAPSE::equals).isPresent();
  }

  /** How many moves ahead the search looked on its main lines, or 0 if it has no such depth. */
  public int depth() {
    return parts.depth;
  }

  /** The play that the search expects, from this move on. Empty if it has none. */
  public List<Move> line() {
    return parts.line;
  }

  /** What the candidates' scores measure and for whom, and each of them in words. */
  public Scale scale() {
    return parts.scale;
  }

  /** The kind of its scale. */
  public Unit unit() {
    return parts.scale.unit();
  }

  /** One plain sentence of why this move was chosen: its note, or else what its scores show. */
  public Message why() {
    return note().orElseGet(() -> Account.why(this));
  }

  /** The positions examined and the depth, as a sentence. */
  public Message effort() {
    return Account.effort(positionsExamined(), depth());
  }

  /**
   * What the agent says of the decision as a whole, such as that it was forced or what is proven.
   */
  public Optional<Message> note() {
    return Optional.ofNullable(parts.note);
  }

  /** This decision as new plain data, which any JSON library can write. */
  public Map<String, Object> data() {
    List<Candidate> ranked = ranked();
    return Data.of(
        "move", move.toString(),
        "candidates", Lists.map(candidates(), each -> each.data(scale(), ranked.indexOf(each) + 1)),
        "positionsExamined", positionsExamined(),
        "random", isRandom(),
        "depth", depth(),
        "line", Lists.map(line(), Move::toString),
        "unit", scale(),
        "lapse", isLapse(),
        "label", scale().label().data(),
        "why", why().data(),
        "effort", effort().data(),
        "note", note().map(Message::data));
  }

  @Override
  public String toString() {
    return move + " of " + candidates() + ", " + positionsExamined() + " positions";
  }

  /** A move that was considered, and the score that it got. Immutable. */
  public static final class Candidate {
    private final Move move;
    private final double score;
    private final Certainty certainty;
    private final double error;
    private final long visits;
    private final List<Message> reasons;

    private Candidate(
        Move move,
        double score,
        Certainty certainty,
        double error,
        long visits,
        List<Message> reasons) {
      this.move = move;
      this.score = score;
      this.certainty = certainty;
      this.error = error;
      this.visits = visits;
      this.reasons = reasons;
    }

    /** A candidate whose score is an estimate. */
    public static Candidate of(Move move, double score) {
      return new Candidate(
          requireNonNull(move, "move"), score, Certainty.ESTIMATE, 0, 0, List.of());
    }

    /** This candidate with a score that is exact, a bound or an estimate. */
    @CheckReturnValue
    public Candidate withCertainty(Certainty kind) {
      return new Candidate(move, score, requireNonNull(kind, "certainty"), error, visits, reasons);
    }

    /** This candidate with a score that is the mean of that many playouts. */
    @CheckReturnValue
    public Candidate withVisits(long playouts, double standardError) {
      Checks.within("playouts", playouts, 0, Long.MAX_VALUE);
      return new Candidate(move, score, certainty, 0, playouts, reasons).withError(standardError);
    }

    /** This candidate with the standard error of its estimate, which a review needs to blame it. */
    @CheckReturnValue
    public Candidate withError(double standardError) {
      if (standardError < 0) {
        throw new BadInputException("a standard error must be 0 or more, not " + standardError);
      }
      return new Candidate(move, score, certainty, standardError, visits, reasons);
    }

    /** This candidate with the parts of its reason. */
    @CheckReturnValue
    public Candidate withReasons(List<Message> parts) {
      return new Candidate(move, score, certainty, error, visits, List.copyOf(parts));
    }

    /** The move. */
    public Move move() {
      return move;
    }

    /**
     * Its score, on the decision's {@link Decision#scale() scale}. Higher is better for the mover.
     */
    public double score() {
      return score;
    }

    /** Whether the score is exact, a bound or an estimate. */
    public Certainty certainty() {
      return certainty;
    }

    /** The standard error of an estimate, or 0 if it has none that is known. */
    public double error() {
      return error;
    }

    /** The playouts that began with this move, or 0 if the agent played none. */
    public long visits() {
      return visits;
    }

    /** The parts of a short reason, such as "takes 4" and "then gives 8 away". Often none. */
    public List<Message> reasons() {
      return reasons;
    }

    private Map<String, Object> data(Scale scale, int rank) {
      return Data.of(
          "move",
          move.toString(),
          "score",
          score,
          "upperBound",
          certainty == Certainty.AT_MOST,
          "certainty",
          certainty,
          "error",
          error,
          "visits",
          visits,
          "reasons",
          Lists.map(reasons, Message::data),
          "figure",
          scale.figure(this).data(),
          "rank",
          rank);
    }

    @Override
    public String toString() {
      return move
          + (certainty == Certainty.AT_MOST ? "<=" : certainty == Certainty.AT_LEAST ? ">=" : "=")
          + score;
    }
  }
}
