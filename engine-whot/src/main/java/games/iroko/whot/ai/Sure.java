package games.iroko.whot.ai;

import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/** Finds the results that hold whatever the hidden cards are. Not thread-safe. */
final class Sure {
  /** The most moves to try for one run of cards, since a large hand has very many orders. */
  private static final int MOST_TRIES = 2_000;

  final List<WhotMove> moves;
  private final WhotRules rules;
  private int tries;

  Sure(Whot game) {
    moves = game.moves();
    rules = game.rules();
  }

  /** Whether the seat that moved between these two positions has emptied its hand. */
  static boolean wentOut(WhotSimulator before, WhotSimulator after) {
    int seat = before.turn();
    return after.round() == before.round()
        ? after.handSize(seat) == 0
        : after.total(seat) == before.total(seat);
  }

  static WhotSimulator after(WhotSimulator board, int action) {
    WhotSimulator after = board.copy();
    after.apply(action);
    return after;
  }

  /** The positions that it has tried. */
  int tries() {
    return tries;
  }

  /** One of these moves that begins a run by which the mover goes out in this turn, or -1. */
  int runOut(WhotSimulator board, long among) {
    return runOut(board, among, tries + MOST_TRIES);
  }

  private int runOut(WhotSimulator board, long among, int limit) {
    int seat = board.turn();
    int size = board.handSize(seat);
    int enders = size - Long.bitCount(board.hand(seat) & board.cardsThatRepeatTurn());
    if (enders > (rules.doubleDecking() ? CardMasks.SHAPES : 1)) {
      return -1;
    }
    long idle = (1L << WhotMove.DRAW.id()) | (1L << WhotMove.PASS.id());
    for (long rest = among & ~idle; rest != 0 && tries < limit; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      WhotSimulator after = after(board, action);
      tries++;
      int left = action < WhotMove.DRAW.id() ? size - 1 : size;
      // A card that was taken on the way is only a guess.
      boolean goesOn =
          after.turn() == seat
              && after.round() == board.round()
              && after.handSize(seat) == left
              && (after.hand(seat) & ~board.hand(seat)) == 0;
      if (wentOut(board, after) || (goesOn && runOut(after, after.legal(), limit) >= 0)) {
        return action;
      }
    }
    return -1;
  }

  /** The mover's share of the best free place after that move, if it is certain. */
  OptionalDouble chance(WhotSimulator board, int action) {
    int playing = Integer.bitCount(board.playing());
    boolean outWins =
        rules.mode() != WhotRules.Mode.POINTS
            && (rules.mode() != WhotRules.Mode.KNOCK_OUT || playing == 2);
    if (!outWins || !rules.added().isEmpty()) {
      return OptionalDouble.empty();
    }
    if (runOut(board, 1L << action) >= 0) {
      return OptionalDouble.of(1);
    }
    WhotSimulator after = after(board, action);
    return after.isOver() ? byCount(board, after, action) : OptionalDouble.empty();
  }

  /** The market has given out. Each count lies between those of the lowest and highest cards. */
  private OptionalDouble byCount(WhotSimulator board, WhotSimulator after, int action) {
    int seat = board.turn();
    int whots = rules.whots() - board.whots(seat);
    long unseen = board.deck() & ~after.pile() & ~board.hand(seat) & WhotSimulator.ORDINARY;
    List<Integer> points = new ArrayList<>(Collections.nCopies(whots, points(WhotSimulator.WHOTS)));
    for (long rest = unseen; rest != 0; rest &= rest - 1) {
      points.add(points(rest));
    }
    Collections.sort(points);
    boolean lays = action < WhotMove.DRAW.id();
    int kept = board.score(seat) - board.total(seat) - (lays ? points(1L << action) : 0);
    int taken = after.handSize(seat) - board.handSize(seat) + (lays ? 1 : 0);
    boolean wins = true;
    for (int rest = board.playing() & ~(1 << seat); rest != 0; rest &= rest - 1) {
      int size = after.handSize(Integer.numberOfTrailingZeros(rest));
      if (sum(points, points.size() - size, size) < kept + sum(points, 0, taken)) {
        return OptionalDouble.of(0);
      }
      wins &= kept + sum(points, points.size() - taken, taken) < sum(points, 0, size);
    }
    return wins ? OptionalDouble.of(1) : OptionalDouble.empty();
  }

  private int points(long firstOfThese) {
    return moves.get(Long.numberOfTrailingZeros(firstOfThese)).card().get().points();
  }

  private static int sum(List<Integer> points, int from, int count) {
    return points.subList(from, from + count).stream().mapToInt(each -> each).sum();
  }
}
