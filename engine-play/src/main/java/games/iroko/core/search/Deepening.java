package games.iroko.core.search;

import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Decision;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Bits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One decision of {@link AlphaBeta}: a principal-variation search, one move deeper each time. */
final class Deepening {
  private static final int DEEPEST = 100;

  /** Nearer the horizon than this, ordering the moves costs more than it saves. */
  private static final int SHALLOWEST_SIFTED = 3;

  private static final int INFINITY = 2 * AlphaBeta.WIN;

  private final AlphaBeta.Evaluation evaluation;
  private final AlphaBeta.@Nullable Oracle oracle;
  private final boolean forMargin;
  private final int doubt;
  private final Meter meter;
  private final Transpositions table;

  /** By ply: the position, the best line from it, and the move that last refuted a sibling. */
  private final Simulator[] games = new Simulator[DEEPEST + 1];

  private final byte[][] lines = new byte[DEEPEST + 1][];
  private final int[] lineLengths = new int[DEEPEST + 2];
  private final int[] killers = new int[DEEPEST + 1];

  /** By ply and action, in a selective search: what the move scores with no reply. */
  private final int[][] guesses = new int[DEEPEST + 1][];

  /** By action at the root: its last score, and masks of those scored, only bounded, and proven. */
  private final int[] scores = new int[Long.SIZE];

  private long scored;
  private long bounded;
  private long proven;

  /** See {@link AlphaBeta#scoreEveryMove}. */
  private boolean everyMove;

  /** How often the depth ran out before the game did. */
  private long horizons;

  /** The depth of the search under way. */
  private int rootDepth;

  Deepening(AlphaBeta search, Simulator root, Meter meter, Transpositions table) {
    this.evaluation = search.evaluation;
    this.oracle = search.oracle;
    this.forMargin = search.forMargin;
    this.doubt = search.doubt;
    this.meter = meter;
    this.table = table;
    games[0] = root;
  }

  Decision decide(List<? extends Move> moves, boolean scoresEveryMove) {
    everyMove = scoresEveryMove;
    long legal = games[0].legal();
    Decision decision = Decision.of(moves.get(Long.numberOfTrailingZeros(legal)));
    for (int depth = 1; depth <= DEEPEST; depth++) {
      rootDepth = depth;
      proven = 0;
      games[depth] = games[0].copy();
      lines[depth - 1] = new byte[DEEPEST];
      guesses[depth - 1] = new int[moves.size()];
      long horizonsBefore = horizons;
      killers[0] = decision.move().id();
      int score = search(0, depth, -INFINITY, INFINITY);
      if (meter.isStopped()) {
        // Scores of different depths do not compare, so an unfinished depth counts only if it is
        // the first.
        decision = depth == 1 && lineLengths[0] > 0 ? explain(moves, 0) : decision;
        break;
      }
      decision = explain(moves, depth);
      boolean moveIsClear = score > AlphaBeta.WIN / 2 || Long.bitCount(legal) == 1;
      if (horizons == horizonsBefore || (moveIsClear && !everyMove)) {
        break;
      }
    }
    return decision.withPositionsExamined(meter.spent());
  }

  private Decision explain(List<? extends Move> moves, int depth) {
    List<Move> line = new ArrayList<>();
    for (int ply = 0; ply < lineLengths[0]; ply++) {
      line.add(moves.get(lines[0][ply]));
    }
    return Decision.of(line.get(0))
        .withLine(depth, line)
        .withCandidates(Lists.map(Bits.select(scored, moves), this::candidate));
  }

  private Decision.Candidate candidate(Move move) {
    long bit = 1L << move.id();
    Decision.Certainty unbounded =
        (proven & bit) != 0 ? Decision.Certainty.EXACT : Decision.Certainty.ESTIMATE;
    return Decision.Candidate.of(move, scores[move.id()])
        .withCertainty((bounded & bit) != 0 ? Decision.Certainty.AT_MOST : unbounded);
  }

  /** The mover's score at a ply, or a bound on it if that lies outside the window. */
  private int search(int ply, int depth, int alpha, int beta) {
    Simulator game = games[ply];
    long hash = game.hash();
    long known = table.find(hash);
    int knownDepth = Transpositions.depth(known);
    if (beta - alpha == 1 && knownDepth >= depth && Transpositions.settles(known, beta)) {
      horizons += knownDepth == Transpositions.SOLVED ? 0 : 1;
      return Transpositions.score(known);
    }
    long horizonsBefore = horizons;
    lineLengths[ply] = 0;
    long rest = game.legal();
    int action =
        ply == 0 || known == Transpositions.MISSING ? killers[ply] : Transpositions.action(known);
    int best = -INFINITY;
    int bestAction = 0;
    boolean sifts = doubt > 0 && depth >= SHALLOWEST_SIFTED && ply > 0 && Long.bitCount(rest) > 1;
    boolean guessed = false;
    while (rest != 0 && best < beta) {
      boolean first = best == -INFINITY;
      // The table's move often settles the position, and then no guess is needed.
      if (sifts && !guessed && (!first || known == Transpositions.MISSING)) {
        guess(ply, rest);
        guessed = true;
      }
      action = guessed ? likeliest(ply, rest) : action;
      action = ((rest >>> action) & 1) != 0 ? action : Long.numberOfTrailingZeros(rest);
      rest &= ~(1L << action);
      int floor = Math.max(alpha, best);
      int score = guessed && !first ? tryShallower(ply, action, depth, floor) : INFINITY;
      if (score > floor) {
        score =
            ply == 0
                ? tryAtRoot(action, depth, floor)
                : tryMove(ply, action, depth, floor, beta, first);
      }
      if (meter.isStopped()) {
        return 0;
      }
      if (beta - alpha > 1) {
        note(ply, action, score, floor);
      }
      if (score > best) {
        best = score;
        bestAction = action;
      }
      action = killers[ply];
    }
    if (best >= beta) {
      killers[ply] = bestAction;
    }
    int bounds =
        (best > alpha ? Transpositions.AT_LEAST : 0) | (best < beta ? Transpositions.AT_MOST : 0);
    table.store(
        hash, best, bounds, horizons == horizonsBefore ? Transpositions.SOLVED : depth, bestAction);
    return best;
  }

  /**
   * Scores each of these moves with no reply. A guess only orders moves, and so spoils no proof.
   */
  private void guess(int ply, long actions) {
    long horizonsBefore = horizons;
    for (long rest = actions; rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      guesses[ply][action] = tryMove(ply, action, 1, -INFINITY, INFINITY, true);
    }
    horizons = horizonsBefore;
  }

  private int likeliest(int ply, long actions) {
    int best = Long.numberOfTrailingZeros(actions);
    for (long rest = actions & (actions - 1); rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      best = guesses[ply][action] > guesses[ply][best] ? action : best;
    }
    return best;
  }

  /** A shorter search of a move that looks poor. Only a score above the floor needs a full one. */
  private int tryShallower(int ply, int action, int depth, int floor) {
    int cut = Math.min(depth - 1, (floor - guesses[ply][action] + doubt) / doubt);
    return cut > 0 ? tryMove(ply, action, depth - cut, floor, floor + 1, true) : INFINITY;
  }

  private int tryAtRoot(int action, int depth, int floor) {
    long horizonsBefore = horizons;
    int alpha = everyMove ? -INFINITY : floor;
    int score = tryMove(0, action, depth, alpha, INFINITY, alpha == -INFINITY);
    proven |= horizons == horizonsBefore ? 1L << action : 0;
    return score;
  }

  private int tryMove(int ply, int action, int depth, int alpha, int beta, boolean first) {
    if (!meter.spend()) {
      return 0;
    }
    int mover = games[ply].turn();
    Simulator next = games[ply + 1];
    games[ply].copyInto(next);
    next.apply(action);
    lineLengths[ply + 1] = 0;
    if (next.isOver()) {
      if (everyMove || forMargin) {
        return evaluation.score(next, mover);
      }
      int result = next.rank(1 - mover) - next.rank(mover);
      return result == 0 ? 0 : result * AlphaBeta.WIN + evaluation.score(next, mover);
    }
    int exact = consult(next, mover);
    if (exact != AlphaBeta.Oracle.UNKNOWN) {
      return exact;
    }
    if (depth == 1) {
      horizons++;
      return evaluation.score(next, mover);
    }
    // A later move is first only asked whether it beats the best so far, which is cheaper.
    boolean again = next.turn() == mover;
    int high = first ? beta : alpha + 1;
    while (true) {
      int score =
          again
              ? search(ply + 1, depth - 1, alpha, high)
              : -search(ply + 1, depth - 1, -high, -alpha);
      if (high == beta || score <= alpha || score >= beta || meter.isStopped()) {
        return score;
      }
      high = beta;
    }
  }

  private int consult(Simulator game, int seat) {
    return oracle == null ? AlphaBeta.Oracle.UNKNOWN : oracle.score(game, seat);
  }

  /** Keeps what an explanation needs from a move tried on the expected line. */
  private void note(int ply, int action, int score, int floor) {
    if (ply == 0) {
      if (lineLengths[0] == 0) {
        scored = 0;
        bounded = 0;
      }
      scores[action] = score;
      scored |= 1L << action;
      // A move that was judged without searching its replies has an exact score, even a poor one.
      boolean judgedAtOnce =
          rootDepth == 1 || games[1].isOver() || consult(games[1], 0) != AlphaBeta.Oracle.UNKNOWN;
      bounded |= score > floor || judgedAtOnce || everyMove ? 0 : 1L << action;
    }
    if (score > floor) {
      int length = lineLengths[ply + 1];
      lines[ply][0] = (byte) action;
      for (int i = 0; i < length; i++) {
        lines[ply][i + 1] = lines[ply + 1][i];
      }
      lineLengths[ply] = length + 1;
    }
  }
}
