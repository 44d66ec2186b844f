package games.iroko.whot.ai;

import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.whot.Command;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotSimulator;

/**
 * The policy of {@code easy}, {@code medium} and {@code hard}: points for each playable card, with
 * no look ahead.
 */
final class Preference extends CardPolicy {
  private static final int SAME_SHAPE = 5;
  private static final int ATTACK = 30;
  private static final int NEARLY_OUT = 3;

  private final int[] points = new int[Long.SIZE];
  private final long attacks;

  Preference(Whot game) {
    WhotSimulator table = game.start(Chance.seeded(0)).simulator();
    long attacking = 0;
    for (Command command : Command.values()) {
      long cards = table.cardsBearing(command);
      attacking |= command == Command.HOLD_ON ? 0 : cards;
      for (long rest = cards; rest != 0; rest &= rest - 1) {
        points[Long.numberOfTrailingZeros(rest)] =
            switch (command) {
              case PICK_THREE -> 40;
              case PICK_TWO -> 30;
              case SUSPENSION -> 25;
              case HOLD_ON -> 20;
              case GENERAL_MARKET -> (cards & table.cardsThatRepeatTurn()) != 0 ? 20 : 0;
            };
      }
    }
    attacks = attacking;
  }

  @Override
  public int score(Simulator simulator, int action) {
    WhotSimulator game = (WhotSimulator) simulator;
    int urgent =
        (nextHandSize(game) - NEARLY_OUT - 1) >>> 31; // 1 if the next player is nearly out.
    return points[action]
        + SAME_SHAPE * Cards.in(Cards.shapeAfter(game.topAction()), action)
        + ATTACK * urgent * Cards.in(attacks, action);
  }
}
