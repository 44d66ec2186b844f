package games.iroko.solver;

import games.iroko.whyo.Hole;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Solver} has proven about a position, and never a guess. Immutable. Values are in
 * counters, for the seat to move, with the stores included.
 */
public final class Proof {
  private final List<Bounds> moves;
  private final @Nullable Result result;

  Proof(List<Bounds> moves, @Nullable Result result) {
    this.moves = List.copyOf(moves);
    this.result = result;
  }

  /** The bounds of each legal move, in the order of the moves. */
  public List<Bounds> moves() {
    return moves;
  }

  /** The position is worth at least this. */
  public int low() {
    return moves.stream().mapToInt(Bounds::low).max().orElseThrow();
  }

  /** The position is worth at most this. */
  public int high() {
    return moves.stream().mapToInt(Bounds::high).max().orElseThrow();
  }

  /** The result of the whole match for the mover, if it is proven. */
  public Optional<Result> result() {
    return Optional.ofNullable(result);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Proof that && moves.equals(that.moves) && result == that.result;
  }

  @Override
  public int hashCode() {
    return Objects.hash(moves, result);
  }

  @Override
  public String toString() {
    return moves + ", " + Objects.toString(result, "unproven");
  }

  /** Proven bounds on the value of one move. Immutable. */
  public static final class Bounds {
    private final Hole move;
    private final Range range;

    Bounds(Hole move, Range range) {
      this.move = move;
      this.range = range;
    }

    /** The move. */
    public Hole move() {
      return move;
    }

    /** It is worth at least this. */
    public int low() {
      return 4 * range.low();
    }

    /** It is worth at most this. */
    public int high() {
      return 4 * range.high();
    }

    /** Whether the bounds have met. */
    public boolean isExact() {
      return low() == high();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Bounds that && move == that.move && range.equals(that.range);
    }

    @Override
    public int hashCode() {
      return Objects.hash(move, range);
    }

    @Override
    public String toString() {
      return move + "=" + low() + (isExact() ? "" : ".." + high());
    }
  }
}
