package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.coach.Review;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.spi.Checks;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSimulator;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * The exact value of every board up to some number of counters, from a {@link TableFolder}.
 * Immutable and thread-safe. The files are mapped, so they take no room in the heap.
 *
 * <pre>{@code
 * Tables tables = TableFolder.usual().build(12);
 * if (tables.covers(position)) {
 *   Map<Hole, Integer> values = tables.moveValues(position);
 * }
 * }</pre>
 */
public final class Tables {
  static final Tables NONE = new Tables(new ValueTable[0]);

  /** For each number of fours from 1, the table without the extra hole and then that with it. */
  private final ValueTable[] tables;

  private Tables(ValueTable[] tables) {
    this.tables = tables;
  }

  /** These tables and those with four counters more. */
  Tables plus(ValueTable plain, ValueTable extra) {
    ValueTable[] more = Arrays.copyOf(tables, tables.length + 2);
    more[tables.length] = plain;
    more[tables.length + 1] = extra;
    return new Tables(more);
  }

  /**
   * Returns a game that the solver knows: standard Whyo, with any number of rounds.
   *
   * @throws BadInputException for any other
   */
  public static Whyo checkRules(Game<?> game) {
    return Standard.checked(game);
  }

  /** The most counters that a board of these tables has; 0 if there are none. */
  public int counters() {
    return 4 * fours();
  }

  /** The layers that there are, smallest first. */
  public List<Layer> layers() {
    return IntStream.range(0, tables.length)
        .mapToObj(at -> Layer.of(4 * (at / 2 + 1), at % 2 == 1))
        .toList();
  }

  /** Whether the position is unfinished, under rules that the solver knows, and small enough. */
  public boolean covers(WhyoState position) {
    return Standard.covers(position.game())
        && !position.isOver()
        && Layer.of(position).fours <= fours();
  }

  /**
   * The value of a position, stores included, at its number of quiet moves.
   *
   * @throws BadInputException unless the tables {@linkplain #covers cover} it
   */
  public int value(WhyoState position) {
    check(Layer.of(position));
    return value(Standard.roundOf(position));
  }

  /**
   * A new map of the value of each legal move, in the order of the moves.
   *
   * @throws BadInputException unless the tables {@linkplain #covers cover} the position
   */
  public Map<Hole, Integer> moveValues(WhyoState position) {
    check(Layer.of(position));
    Map<Hole, Integer> values = new EnumMap<>(Hole.class);
    for (Hole move : position.legalMoves()) {
      RoundHandle round = Standard.roundOf(position);
      round.sow(Standard.nearHole(position, move));
      values.put(move, -value(round));
    }
    return values;
  }

  /**
   * The values of many boards of standard Whyo, at millions a second. Each is the mover's lead in
   * the counters still on its board, so add the mover's lead in the stores.
   *
   * @param holes for each board, the counters in holes a to l
   * @param turn for each board, the seat to move
   * @param extra for each board, the seat that owns seven holes, or -1
   * @param quiet for each board, the moves since the last take
   * @throws BadInputException with its row, from 0, if a board is impossible or beyond the tables
   */
  public byte[] values(byte[] holes, byte[] turn, byte[] extra, int[] quiet) {
    return new BoardRows(holes, turn, extra, quiet).values(this);
  }

  /**
   * A new map from the mover's lead in the counters still on the board to the number of a layer's
   * boards that have it, just after a take. A mover with no move loses them all.
   *
   * @throws BadInputException if the layer is beyond these tables
   */
  public SortedMap<Integer, Long> census(Layer layer) {
    check(layer);
    return table(layer.fours, layer.moversHoles(0)).census();
  }

  /**
   * A coach whose scores are exact wherever these tables cover the position, for {@link Review}.
   * Elsewhere it is the given one, which also supplies the reasons.
   */
  public Agent<View> exact(Agent<View> coach) {
    return turn -> {
      if (!(turn.view().sample(turn.dice()) instanceof WhyoState position) || !covers(position)) {
        return coach.decide(turn);
      }
      Map<Hole, Integer> values = moveValues(position);
      List<Decision.Candidate> candidates = new ArrayList<>();
      for (Decision.Candidate guess : coach.decide(turn.cancelledWhen(() -> true)).candidates()) {
        candidates.add(
            Decision.Candidate.of(guess.move(), requireNonNull(values.get((Hole) guess.move())))
                .withCertainty(Decision.Certainty.EXACT)
                .withReasons(guess.reasons()));
      }
      Move best =
          Collections.max(candidates, Comparator.comparingDouble(Decision.Candidate::score)).move();
      return Decision.of(best).withCandidates(candidates).withScale(Standard.SCALE);
    };
  }

  /**
   * What {@link AlphaBeta#withOracle} needs to consult these tables. It scores a seat's lead in
   * counters over the match so far, with this round played out exactly.
   *
   * @param pointsPerCounter what a counter is worth to the search's evaluation, from 1 to 100
   */
  public AlphaBeta.Oracle oracle(Whyo game, int pointsPerCounter) {
    Checks.within("pointsPerCounter", pointsPerCounter, 1, 100);
    Standard.checked(game);
    ThreadLocal<RoundHandle> rounds = ThreadLocal.withInitial(() -> RoundHandle.of(game));
    return (simulator, seat) -> {
      WhyoSimulator match = (WhyoSimulator) simulator;
      if (4 * Standard.FOURS - match.store(0) - match.store(1) > counters()) {
        return AlphaBeta.Oracle.UNKNOWN;
      }
      RoundHandle round = rounds.get();
      round.set(match);
      int value = match.turn() == seat ? value(round) : -value(round);
      return pointsPerCounter * (match.score(seat) - match.score(1 - seat) + value);
    };
  }

  private void check(Layer layer) {
    if (layer.fours > fours()) {
      throw new BadInputException(
          "the tables go up to " + counters() + " counters, and this needs " + layer.counters());
    }
  }

  private int value(RoundHandle round) {
    int left = Standard.QUIET_LIMIT - round.quietMoves();
    return round.lead() + 4 * value(round.near(), round.far(), round.holes(), left);
  }

  int fours() {
    return tables.length / 2;
  }

  /** The mover's lead in the fours of a board, with that many quiet moves left. */
  int value(long near, long far, int holes, int left) {
    int fours = Boards.fours(near, far);
    long board = Boards.index(near, far);
    return left == Standard.QUIET_LIMIT
        ? top(fours, holes, board)
        : Ramp.value(ramp(fours, holes, board), left);
  }

  /** The same just after a take. */
  int top(int fours, int holes, long board) {
    return fours == 0 ? 0 : table(fours, holes).top(holes, board);
  }

  long ramp(int fours, int holes, long board) {
    return fours == 0 ? 0 : table(fours, holes).ramp(holes, board);
  }

  private ValueTable table(int fours, int holes) {
    // Five and seven are odd, and six is even.
    return tables[2 * (fours - 1) + (holes & 1)];
  }

  @Override
  public String toString() {
    return "tables up to " + counters() + " counters";
  }
}
