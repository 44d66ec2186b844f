package games.iroko.solver;

import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Answers one question: can one side, the <em>prover</em>, force a <em>goal</em>? A goal is a lead
 * of at least so many fours among those still on the board. One instance serves one thread.
 *
 * <p>Quiet moves can go round in circles, so the search counts a line as failed for the prover once
 * it has more quiet moves in a row than a <em>cap</em>. A yes is therefore true whatever the other
 * side does. A no may only mean that the cap was too low, so the caller asks again at a higher
 * <em>level</em>, which has a higher cap. At the last level the cap is the quiet limit of the
 * rules, and a no is true as well.
 *
 * <p>Whether a yes still holds when the same board comes again depends on how many quiet moves are
 * left then. So each yes is stored as a <em>proof</em>, a number that says when it holds:
 *
 * <ul>
 *   <li>For a goal above 0 the prover must take before the quiet limit. The number is how many
 *       moves away that take may be, and the proof holds with at least that many moves left.
 *   <li>A goal of 0 or less is also met by reaching the limit, so fewer moves left are better. The
 *       number is {@link #ANY} less the most moves left with which the proof holds.
 * </ul>
 *
 * <p>In both cases a proof of 0 always holds, and a larger number holds in fewer cases.
 */
final class Prover {
  enum Answer {
    YES,
    NO,
    STOPPED
  }

  private static final int[] CAPS = {4, 6, 8, 10, 13, 17, 23, 32, 46, 68, Standard.QUIET_LIMIT};
  static final int LEVELS = CAPS.length;

  private static final int ANY = 127;
  private static final int FAILED = -1;
  private static final int OPEN = -2;
  private static final int STRIDE = 1 << 14;

  /** By fours above the tables, the depth of the search that orders each side's moves, as tuned. */
  private static final int[] PROVERS_DEPTH = {0, 0, 0, 1, 2, 4, 6, 7};

  private static final int[] OTHERS_DEPTH = {0, 0, 0, 0, 1, 2, 4, 5};

  /** What a take by either side is worth to the prover, since it shortens the proof. */
  private static final int HASTE = 10;

  /** A board in a search, and the question about it. */
  private static final class Node {
    long near;
    long far;
    int holes;
    int fours;
    boolean proverMoves;
    int goal;

    /** The quiet moves left under the rules, and under the cap. */
    int left;

    int allowed;

    /** The move that led here, what it gained for its mover, and how good it looks. */
    int hole;

    int gain;
    int promise;
    boolean stuck;

    /** Its index in the tables if they have it, and else its key among the lemmas. */
    long key;
  }

  private final Tables tables;
  private final Lemmas lemmas;
  private final Lookahead lookahead;
  private final RoundHandle round = RoundHandle.of(Standard.GAME);
  private final Node[][] plies = new Node[Standard.FOURS * (Standard.QUIET_LIMIT + 1) + 1][];
  private BooleanSupplier cancelled = () -> false;
  private int level;
  private long sown;
  private long limit;
  private long nextLook;
  private boolean stopped;

  /** Only keeps the compiler from dropping the reads that warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private long touched;

  Prover(Tables tables, Lemmas lemmas) {
    this.tables = tables;
    this.lemmas = lemmas;
    lookahead = new Lookahead(tables);
  }

  /** The moves sown so far, in all searches. */
  long positions() {
    return sown + lookahead.positions;
  }

  /** Searches a spot above the tables for about that many positions, and keeps what it finds. */
  Answer ask(
      Spot spot,
      boolean proverMoves,
      int goal,
      int atLevel,
      long positions,
      BooleanSupplier signal) {
    level = atLevel;
    cancelled = signal;
    limit = positions() + positions;
    nextLook = positions();
    stopped = false;
    Node root = new Node();
    root.near = spot.near();
    root.far = spot.far();
    root.holes = spot.holes();
    root.fours = spot.fours();
    root.proverMoves = proverMoves;
    root.goal = goal;
    root.left = spot.left();
    root.allowed = CAPS[level];
    root.stuck = spot.legal() == 0;
    root.key = Lemmas.key(root.fours, Boards.index(root.near, root.far), root.holes, proverMoves);
    int proof = known(root);
    proof = proof == OPEN ? search(root, 0) : proof;
    return stopped ? Answer.STOPPED : proof == FAILED ? Answer.NO : Answer.YES;
  }

  /** A proof, {@link #FAILED} or {@link #OPEN}, without search. */
  private int known(Node node) {
    int sign = node.proverMoves ? 1 : -1;
    if (node.goal <= -node.fours || node.goal > node.fours) {
      return node.goal <= -node.fours ? 0 : FAILED;
    }
    if (node.fours <= tables.fours()) {
      return sign * tables.top(node.fours, node.holes, node.key) >= node.goal ? 0 : FAILED;
    }
    if (node.stuck) {
      return node.proverMoves ? FAILED : 0;
    }
    if (node.left == 0) {
      return node.goal <= 0 ? ANY : FAILED;
    }
    long entry = lemmas.find(node.key);
    if (Lemmas.provenGoal(entry) >= node.goal) {
      // Who can force a lead cannot be behind when the limit comes first.
      int proof = node.goal <= 0 && Lemmas.provenGoal(entry) > 0 ? 0 : Lemmas.proof(entry);
      if (proof <= (node.goal > 0 ? node.left : ANY - node.left)) {
        return proof;
      }
    }
    return node.allowed == 0 || Lemmas.hasFailed(entry, node.goal, slack(node), level)
        ? FAILED
        : OPEN;
  }

  /**
   * A measure of how much the quiet moves left favour the prover, so that a stored failure can be
   * reused: a prover who fails with some slack also fails with less. Mostly more moves left are
   * better. But if reaching the quiet limit meets the goal, and the cap allows reaching it, then
   * fewer are better.
   */
  private static int slack(Node node) {
    return node.goal <= 0 && node.left <= node.allowed
        ? 2 * Standard.QUIET_LIMIT + 1 - node.left
        : Math.min(node.left, node.allowed);
  }

  private int search(Node node, int ply) {
    long before = positions();
    if (before >= nextLook) {
      stopped = stopped || before >= limit || cancelled.getAsBoolean();
      nextLook = Math.min(limit, before + STRIDE);
    }
    Node[] moves = movesAt(ply);
    int count = sowAll(node, moves);
    int strictest = 0;
    int open = 0;
    for (int at = 0; at < count; at++) {
      Node move = moves[at];
      int proof = known(move);
      if (proof == OPEN) {
        moves[at] = moves[open];
        moves[open++] = move;
      } else if (node.proverMoves == (proof != FAILED)) {
        return conclude(node, through(node, move, proof), move.hole, before);
      } else {
        strictest = Math.max(strictest, through(node, move, proof));
      }
    }
    if (open > 1 && !stopped) {
      order(node, moves, open);
    }
    for (int at = 0; at < open && !stopped; at++) {
      Node move = moves[at];
      int proof = at == 0 ? OPEN : known(move);
      proof = through(node, move, proof == OPEN ? search(move, ply + 1) : proof);
      if (node.proverMoves == (proof != FAILED)) {
        return conclude(node, proof, move.hole, before);
      }
      strictest = Math.max(strictest, proof);
    }
    return conclude(node, node.proverMoves ? FAILED : strictest, Lemmas.NO_HOLE, before);
  }

  /** The proof of the board after a move, as it bears on the board before. */
  private static int through(Node node, Node move, int proof) {
    if (proof == FAILED) {
      return FAILED;
    }
    int after = move.gain == 0 ? proof : 0;
    return node.goal > 0 ? after + 1 : Math.max(0, after - 1);
  }

  private int conclude(Node node, int proof, int hole, long before) {
    if (stopped) {
      return FAILED;
    }
    if (proof == FAILED) {
      lemmas.failed(node.key, node.goal, slack(node), level, hole, positions() - before);
    } else {
      lemmas.proven(node.key, node.goal, proof, hole, positions() - before);
    }
    return proof;
  }

  private Node[] movesAt(int ply) {
    if (plies[ply] == null) {
      plies[ply] = Stream.generate(Node::new).limit(Standard.ROW + 1).toArray(Node[]::new);
    }
    return plies[ply];
  }

  private int sowAll(Node node, Node[] moves) {
    int count = 0;
    round.set(node.near, node.far, node.holes);
    for (int rest = round.legal(); rest != 0; rest &= rest - 1) {
      Node move = moves[count++];
      move.hole = Integer.numberOfTrailingZeros(rest);
      round.set(node.near, node.far, node.holes);
      round.sow(move.hole);
      move.near = round.near();
      move.far = round.far();
      move.holes = round.holes();
      move.stuck = round.legal() == 0;
      move.gain = -round.lead() / 4;
      move.fours = node.fours - Math.abs(move.gain);
      move.proverMoves = !node.proverMoves;
      move.goal = node.goal - (node.proverMoves ? move.gain : -move.gain);
      move.left = move.gain == 0 ? node.left - 1 : Standard.QUIET_LIMIT;
      move.allowed = move.gain == 0 ? node.allowed - 1 : CAPS[level];
      move.key = Boards.index(move.near, move.far);
      if (move.fours > tables.fours()) {
        move.key = Lemmas.key(move.fours, move.key, move.holes, move.proverMoves);
      }
    }
    sown += count;
    // These reads do not wait for each other, as those that decide the search would.
    for (int at = 0; at < count; at++) {
      Node move = moves[at];
      touched +=
          move.fours > tables.fours()
              ? lemmas.touch(move.key)
              : tables.top(move.fours, move.holes, move.key);
    }
    return count;
  }

  /**
   * Sorts the moves, with that first which settled the board before, and then by a short search.
   */
  private void order(Node node, Node[] moves, int count) {
    int above = Math.min(node.fours - tables.fours(), PROVERS_DEPTH.length - 1);
    int depth = (node.proverMoves ? PROVERS_DEPTH : OTHERS_DEPTH)[above];
    int haste = node.proverMoves ? HASTE : -HASTE;
    int hint = Lemmas.hole(lemmas.find(node.key));
    int best = -Lookahead.INFINITY;
    for (int at = 0; at < count; at++) {
      Node move = moves[at];
      int gain = Lookahead.FOUR * move.gain + haste * Math.abs(move.gain);
      move.promise =
          move.hole == hint
              ? Lookahead.INFINITY
              : gain
                  - lookahead.score(
                      move.near,
                      move.far,
                      move.holes,
                      move.fours,
                      depth,
                      -Lookahead.INFINITY,
                      gain - best,
                      -haste);
      best = move.hole == hint ? best : Math.max(best, move.promise);
      for (int to = at; to > 0 && moves[to - 1].promise < move.promise; to--) {
        moves[to] = moves[to - 1];
        moves[to - 1] = move;
      }
    }
  }
}
