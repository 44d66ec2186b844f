package games.iroko.whot.ai;

import games.iroko.core.spi.Entries;
import games.iroko.core.spi.Memory;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Card;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.Arrays;
import java.util.List;

/**
 * The inputs of the {@link Network}, from the mover's observation and memory alone. They are those
 * of apps/python/training/features.py.
 */
final class Features {
  /** The different numbers in the deck. */
  static final int NUMBERS = 12;

  private static final int ONE = Layer.ONE;
  private static final int CARDS = CardMasks.FIRST_WHOT;

  // Entries of the observation, from docs/research.md.
  private static final int TOP = 50;
  private static final int PILE = 100;
  private static final int DECKING = 157;
  private static final int MARKET = 158;

  /** Each count also has a flag for being under each of these. */
  private static final int[] STEPS = {1, 2, 3, 4, 6};

  /** The house rules that each have an input. */
  private static final List<String> FLAGGED = List.of(NetworkData.FLAGGED.split(" "));

  /** Options that have no input, and under which it was measured to be the better player. */
  private static final List<String> UNFLAGGED =
      List.of("players", "hand", "whots", "reshuffles", "mode", "target", "opening");

  /**
   * It trained under changes to these too, and gained too little on {@code strong} to search by.
   */
  private static final List<String> WEAK =
      List.of("draw", "hold-on", "pick-two", "pick-three", "suspension", "general-market");

  private static final int[] SHAPE_OF = new int[WhotMove.DRAW.id()];
  private static final int[] NUMBER_OF = new int[WhotMove.DRAW.id()];
  private static final int[] POINTS = new int[CARDS];

  static {
    List<WhotMove> moves = Whot.game("whot").moves();
    for (int action = 0; action < SHAPE_OF.length; action++) {
      Card card = moves.get(action).card().get();
      int number = card.number();
      SHAPE_OF[action] = action < CARDS ? card.shape().get().ordinal() : action - CARDS;
      // The deck has no 6 and no 9.
      NUMBER_OF[action] = action < CARDS ? number - (number > 9 ? 3 : number > 6 ? 2 : 1) : NUMBERS;
      if (action < CARDS) {
        POINTS[action] = card.points();
      }
    }
  }

  /** By shape: six planes of a card's number, and whether it is current, long or the star. */
  final int[][] grid = new int[CardMasks.SHAPES][6 * NUMBERS + 3];

  final int[] table = new int[14 * (1 + STEPS.length) + NUMBERS + 3 + FLAGGED.size()];

  /** The shape to follow, or -1. */
  int currentShape;

  private final WhotRules rules;
  private final int remembered;
  private final float[] seen;
  private final int[] rivals;

  Features(Whot game) {
    rules = game.rules();
    remembered = game.observationSize();
    seen = new float[remembered + game.newMemory().highs().length];
    rivals = new int[game.seats() - 1];
    Settings settings = Settings.of(game);
    for (Option option : settings.book().options()) {
      int flag = FLAGGED.indexOf(option.name() + "=" + settings.get(option));
      if (flag >= 0) {
        table[table.length - FLAGGED.size() + flag] = ONE;
      }
    }
  }

  /** Whether the network knows these rules well enough to be used. */
  static boolean cover(Whot game) {
    Settings settings = Settings.of(game);
    WhotRules rules = game.rules();
    return rules.players() <= 4
        && rules.hand() >= 3
        && rules.hand() <= 8
        && rules.whots() <= 6
        && settings.book().options().stream()
            .allMatch(
                option ->
                    settings.isStandard(option)
                        || UNFLAGGED.contains(option.name())
                        || (FLAGGED.contains(option.name() + "=" + settings.get(option))
                            && !WEAK.contains(option.name())));
  }

  /** The shape that a card has, or that a Whot calls. */
  static int shapeOf(int action) {
    return SHAPE_OF[action];
  }

  /** The place of a card's number among {@link #NUMBERS}. A Whot comes after them. */
  static int numberOf(int action) {
    return NUMBER_OF[action];
  }

  void read(WhotSimulator board, Memory memory) {
    int seat = board.turn();
    board.observe(seat, seen, 0);
    Arrays.fill(seen, remembered, seen.length, 0);
    memory.write(board, seat, Entries.FLOATS, seen, 0, remembered);
    int count = 0;
    int ofNext = 0;
    int highest = 0;
    for (int ahead = 1; ahead < board.seats(); ahead++) {
      int other = (seat + ahead) % board.seats();
      if (board.handSize(other) > 0) {
        ofNext = count == 0 ? remembered + 2 * CARDS * (ahead - 1) : ofNext;
        highest = Math.max(highest, board.total(other));
        rivals[count++] = board.handSize(other);
      }
    }
    int points = readCards(board, ofNext);
    int target = rules.mode() == WhotRules.Mode.POINTS ? rules.target() : 0;
    int whots = board.whots(seat);
    int piled = (int) seen[PILE + CARDS];
    readTable(
        board,
        board.handSize(seat),
        (int) seen[MARKET],
        (int) seen[MARKET + 1],
        board.debt(),
        whots,
        rules.whots() - whots - (int) seen[TOP + CARDS] - piled,
        Long.bitCount(board.pile() & WhotSimulator.ORDINARY) + piled,
        (points + Card.WHOT.points() * whots) / 4,
        rivals[0],
        rivals[count / 2],
        rivals[count - 1],
        count - 1,
        Math.max(0, target - board.total(seat)) / 8,
        Math.max(0, target - highest) / 8);
  }

  /** Fills the grid, and returns the count of the mover's ordinary cards. */
  private int readCards(WhotSimulator board, int ofNext) {
    int inHands = board.seats() > 2 ? seen.length - CARDS : ofNext;
    int points = 0;
    long held = 0;
    for (int card = 0; card < CARDS; card++) {
      int own = (int) seen[card];
      int[] row = grid[SHAPE_OF[card]];
      int at = NUMBER_OF[card];
      row[at] = ONE * own;
      row[at + NUMBERS] = ONE * (1 - own - (int) (seen[TOP + card] + seen[PILE + card]));
      row[at + 2 * NUMBERS] = ONE * (int) seen[ofNext + card];
      row[at + 3 * NUMBERS] = ONE * (int) seen[inHands + card];
      row[at + 4 * NUMBERS] = ONE / 16 * (16 * (int) seen[ofNext + CARDS + card] / rivals[0]);
      points += own * POINTS[card];
      held += (long) own << (4 * at);
    }
    currentShape = board.topAction() < 0 ? -1 : SHAPE_OF[board.topAction()];
    for (int shape = 0; shape < grid.length; shape++) {
      int[] row = grid[shape];
      for (int at = 0; at < NUMBERS; at++) {
        row[at + 5 * NUMBERS] = ((held >>> (4 * at)) & 15) > 1 ? row[at] : 0;
      }
      row[6 * NUMBERS] = shape == currentShape ? ONE : 0;
      row[6 * NUMBERS + 1] = shape < 2 ? ONE : 0;
      row[6 * NUMBERS + 2] = shape == grid.length - 1 ? ONE : 0;
    }
    return points;
  }

  private void readTable(WhotSimulator board, int... counts) {
    int at = 0;
    for (int count : counts) {
      table[at++] = ONE / 8 * Math.min(count, 32);
    }
    for (int count : counts) {
      for (int step : STEPS) {
        table[at++] = count < step ? ONE : 0;
      }
    }
    for (int number = 0; number < NUMBERS; number++) {
      table[at++] = board.topAction() >= 0 && NUMBER_OF[board.topAction()] == number ? ONE : 0;
    }
    table[at] = ONE * (int) seen[DECKING];
    table[at + 1] = ONE * CardMasks.in(board.legal(), WhotMove.DRAW.id());
    table[at + 2] = ONE * CardMasks.in(board.legal(), WhotMove.PASS.id());
  }
}
