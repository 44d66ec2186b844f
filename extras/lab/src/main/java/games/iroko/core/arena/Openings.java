package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.internal.MoveDice;
import java.lang.ref.SoftReference;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each deal of a game without chance an opening of its own. A deal's seed fixes its random
 * opening moves, so a seed whose opening reaches the position of an earlier deal is drawn again.
 * That depends only on the deals before, so a run can grow, or be split.
 */
final class Openings {
  /** A million games for two players. Later deals keep the first seed that they draw. */
  private static final int DEALS = 500_000;

  /** The opening of a game that is too small for any to be rare. */
  static final int FEWEST_MOVES = 4;

  private static final int MOST_MOVES = 16;

  /** A sample has 33 million pairs, so 33 clashes mean that two agree about once in a million. */
  private static final int SAMPLE = 8192;

  private static final int MOST_CLASHES = 33;
  private static final int MOST_DRAWS = 100;

  /** The parts of a split run often follow each other in one process, and need the same deals. */
  private static SoftReference<@Nullable Openings> latest = new SoftReference<>(null);

  /** Counting takes thousands of games, and every slot of a batch asks. */
  private static volatile Map.@Nullable Entry<Game<?>, OptionalInt> lastCounted;

  private final Game<?> game;
  private final long runSeed;
  private final int moves;
  private final Simulator board;

  /** By deal: how often its seed was drawn again. */
  private final byte[] redraws = new byte[DEALS];

  /** The positions so far, as a hash table with 0 for a free slot. Boxed, they would take 32 MB. */
  private long[] reached = new long[1024];

  private volatile int dealt;

  private Openings(Game<?> game, long runSeed, int moves) {
    this.game = game;
    this.runSeed = runSeed;
    this.moves = moves;
    this.board = game.start(Chance.seeded(0)).simulator();
  }

  static synchronized Openings of(Game<?> game, long runSeed, int moves) {
    Openings known = latest.get();
    if (known == null || !known.game.equals(game) || known.runSeed != runSeed) {
      known = new Openings(game, runSeed, moves);
      latest = new SoftReference<>(known);
    }
    return known;
  }

  /** The fewest random moves that leave enough openings for all deals, if the game has so many. */
  static OptionalInt enoughMoves(Game<?> game) {
    Map.Entry<Game<?>, OptionalInt> known = lastCounted;
    if (known == null || !known.getKey().equals(game)) {
      known = new SimpleImmutableEntry<>(game, countEnoughMoves(game));
      lastCounted = known;
    }
    return known.getValue();
  }

  private static OptionalInt countEnoughMoves(Game<?> game) {
    Simulator board = game.start(Chance.seeded(0)).simulator();
    for (int moves = FEWEST_MOVES; moves <= MOST_MOVES; moves++) {
      Set<Long> positions = new HashSet<>();
      int clashes = 0;
      for (int sample = 0; sample < SAMPLE && clashes <= MOST_CLASHES; sample++) {
        clashes += open(board, Chance.mix(0, sample), moves) && positions.add(board.hash()) ? 0 : 1;
      }
      if (clashes <= MOST_CLASHES) {
        return OptionalInt.of(moves);
      }
    }
    return OptionalInt.empty();
  }

  /** Plays the opening as a referee does, and says whether any of the round is left to play. */
  private static boolean open(Simulator board, long seed, int moves) {
    MoveDice dice = new MoveDice(seed);
    board.reset(seed);
    int round = board.round();
    for (int move = 0; move < moves; move++) {
      board.apply(dice.atMove(move).publishedAction(board.legal()));
      if (board.isOver() || board.round() != round) {
        return false;
      }
    }
    return true;
  }

  /** Any thread may ask. */
  long seedOf(long deal) {
    if (deal >= DEALS) {
      return seed(deal, 0);
    }
    if (deal >= dealt) {
      dealUpTo((int) deal);
    }
    return seed(deal, redraws[(int) deal]);
  }

  private long seed(long deal, int redraw) {
    // No run has 2^63 deals, so a word with the top bit set is no deal's first seed.
    return Chance.mix(runSeed, redraw == 0 ? deal : Long.MIN_VALUE + deal * MOST_DRAWS + redraw);
  }

  private synchronized void dealUpTo(int last) {
    for (int deal = dealt; deal <= last; deal++) {
      if (2 * deal >= reached.length) {
        long[] old = reached;
        reached = new long[2 * old.length];
        Arrays.stream(old).filter(position -> position != 0).forEach(this::isNew);
      }
      while (redraws[deal] < MOST_DRAWS
          && !(open(board, seed(deal, redraws[deal]), moves) && isNew(board.hash()))) {
        redraws[deal]++;
      }
      dealt = deal + 1;
    }
  }

  private boolean isNew(long position) {
    int slot = Chance.pick(Chance.mix(position, 0), reached.length);
    while (reached[slot] != 0 && reached[slot] != position) {
      slot = (slot + 1) % reached.length;
    }
    boolean isNew = reached[slot] != position;
    reached[slot] = position;
    return isNew;
  }
}
