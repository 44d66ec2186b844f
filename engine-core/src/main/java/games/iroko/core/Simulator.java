package games.iroko.core;

import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Checks;
import java.util.function.ObjIntConsumer;

/**
 * A mutable game for search and bulk play, with moves as action ids. It sees hidden cards, does not
 * check its arguments and is not thread-safe. A move allocates nothing, unless it draws a card from
 * a keyed {@link Chance}.
 */
public interface Simulator {
  /** The most moves that a game may last, which is also the most that a record holds. */
  int MOST_MOVES = 1_000_000;

  /** The number of seats. */
  int seats();

  /** The seat to move, or -1 once the game is over. */
  int turn();

  /** Whether the game has ended. */
  default boolean isOver() {
    return turn() < 0;
  }

  /**
   * The number of the round or deal in play, from 1, in a game that sets out its pieces afresh
   * several times. A run opens each with its random moves.
   */
  default int round() {
    return 1;
  }

  /** The legal moves, with bit i set for action id i: zero only once the game is over. */
  long legal();

  /** Plays a move, which must be in {@link #legal()}. */
  void apply(int action);

  /** Takes out a seat that still plays, in a game that {@link Game#allowsLeaving allows} it. */
  default void leave(int seat) {
    throw new UnsupportedOperationException("this game cannot go on without a seat");
  }

  /** Starts a new game under the same rules, as {@code game.start(Chance.seeded(seed))} does. */
  void reset(long seed);

  /** A new simulator in the same position, which shares nothing mutable with this one. */
  Simulator copy();

  /** Puts another simulator, of the same game and rules, in this position. */
  void copyInto(Simulator target);

  /**
   * Plays to the end as the {@code random} player does from move 0 of a game with this seed.
   *
   * @return the number of moves played
   */
  default int playout(long seed) {
    int moves = 0;
    for (long legal = legal(); legal != 0; legal = legal()) {
      Checks.goesOn(moves);
      apply(Bits.nth(legal, Chance.pick(Chance.mix(~seed, moves++), Long.bitCount(legal))));
    }
    return moves;
  }

  /**
   * Plays games of a run as the {@code random} player does, and leaves this simulator as it is. A
   * game may step many of them together, which is faster, so they can end in any order.
   *
   * @param from the number of the first game; game g has the seed {@code mix(runSeed, g)}
   * @param to the number after the last
   * @param finished is lent each finished game, with its number of moves
   */
  default void playouts(long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
    Simulator game = copy();
    for (long number = from; number < to; number++) {
      long seed = Chance.mix(runSeed, number);
      game.reset(seed);
      finished.accept(game, game.playout(seed));
    }
  }

  /** A seat's score so far. */
  int score(int seat);

  /** 1 plus the number of seats that stand better now. By default, the higher score is better. */
  default int rank(int seat) {
    int rank = 1;
    for (int other = 0; other < seats(); other++) {
      rank += score(other) > score(seat) ? 1 : 0;
    }
    return rank;
  }

  /**
   * The rank of another seat if the loser gives up now. By default, the others keep their order.
   */
  default int rankAfterForfeit(int seat, int loser) {
    return rank(seat) - (rank(loser) < rank(seat) ? 1 : 0);
  }

  /** Once the game is over, its {@link Outcome#reason()}. */
  default String ending() {
    return "finished";
  }

  /** Once the game is over, whether a limit cut it short. */
  default boolean isCutShort() {
    return false;
  }

  /** A hash of the position, for transposition tables. Equal positions have equal hashes. */
  long hash();

  /** Writes what {@link View#observation()} gives for the seat into an array, from an offset. */
  void observe(int seat, float[] into, int offset);

  /**
   * A faster {@link #observe} for a batch that wants one byte for each entry. Entry i goes to byte
   * {@code i % 8} of {@code into[offset + i / 8]}, where byte 0 is the lowest. The caller has
   * zeroed those longs.
   *
   * @return false if this game does not offer it, as by default; the batch then calls {@link
   *     #observe}
   */
  default boolean observeBytes(int seat, long[] into, int offset) {
    return false;
  }
}
