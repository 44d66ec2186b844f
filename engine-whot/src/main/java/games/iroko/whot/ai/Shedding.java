package games.iroko.whot.ai;

import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.whot.Command;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;

/**
 * The policy of {@code expert}'s playouts. Unlike {@link Preference} it looks at the hand that a
 * card leaves behind: it plays another-move cards when it can follow them, and keeps picks and
 * Whots for when they matter.
 */
final class Shedding extends CardPolicy {
  private static final int PLAIN = 0;
  private static final int AGAIN = 1;
  private static final int MARKET = 2;
  private static final int PICK_TWO = 3;
  private static final int PICK_THREE = 4;
  private static final int WHOT = 5;

  /**
   * A row for each kind above, and a column for each term of {@link #score}. They were fitted by
   * stochastic hill climbing (SPSA) against {@code hard} under standard rules, and only their sums
   * mean anything.
   */
  private static final int[][] WEIGHTS = {
    {-24, -90, -22, -12, -90, 10, 64, -3, 3, -10},
    {55, 93, -18, -145, -121, 12, -4, 0, 13, -7},
    {33, 140, -14, -51, -143, 29, -14, -14, 59, -9},
    {-9, 86, -10, -105, -43, 35, -26, 12, 59, -12},
    {42, 53, -5, -126, -61, -1, -33, 10, 47, 19},
    {-147, -100, -38, -69, -62, 13, -19, 3, -45, -2},
  };

  /**
   * By action: its kind's weights, the ordinary cards that can follow it, and those of its number.
   */
  private final int[][] weights = new int[Long.SIZE][];

  private final long[] follows = new long[Long.SIZE];
  private final long[] twins = new long[Long.SIZE];

  /** The cards after which their player moves again. */
  private final long again;

  Shedding(Whot game) {
    WhotRules rules = game.rules();
    WhotSimulator table = game.start(Chance.seeded(0)).simulator();
    again = table.cardsThatRepeatTurn();
    for (WhotMove move : game.moves().subList(0, WhotMove.DRAW.id())) {
      int kind =
          move.calledShape().isPresent()
              ? WHOT
              : move.card()
                  .flatMap(rules::commandOf)
                  .map(command -> kind(command, Cards.in(again, move.id()) != 0))
                  .orElse(PLAIN);
      int action = move.id();
      weights[action] = WEIGHTS[kind];
      follows[action] = table.playableOn(action, false) & WhotSimulator.ORDINARY & ~(1L << action);
      twins[action] = follows[action] & ~Cards.shapeAfter(action);
    }
  }

  private static int kind(Command command, boolean repeatsTurn) {
    return switch (command) {
      case HOLD_ON, SUSPENSION -> repeatsTurn ? AGAIN : PLAIN;
      case GENERAL_MARKET -> repeatsTurn ? MARKET : PLAIN;
      case PICK_TWO -> PICK_TWO;
      case PICK_THREE -> PICK_THREE;
    };
  }

  @Override
  public int score(Simulator simulator, int action) {
    WhotSimulator game = (WhotSimulator) simulator;
    long hand = game.hand(game.turn());
    long next = hand & follows[action];
    int[] weight = weights[action];
    return weight[0]
        + weight[1] * any(next)
        + weight[2] * Long.bitCount(next & ~twins[action])
        + weight[3] * Long.bitCount(hand & twins[action])
        + weight[4] * any(next & again)
        + weight[5] * any(hand & WhotSimulator.WHOTS)
        + weight[6] * Math.min(nextHandSize(game), 4)
        + weight[7] * Math.min(game.handSize(game.turn()), 5)
        + weight[8] * Cards.in(Cards.shapeAfter(game.topAction()), action)
        + weight[9] * Long.bitCount(follows[action]) / 4;
  }

  private static int any(long cards) {
    return (int) (-cards >>> 63);
  }
}
