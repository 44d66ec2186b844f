package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Text;

/** Refuses a position whose fields contradict each other or the rules. */
final class TableCheck {
  private TableCheck() {}

  static void check(Table table) {
    int empty = 0;
    for (long hand : table.hands) {
      empty += hand == 0 ? 1 : 0;
    }
    require(
        table.top != House.OPENING_WHOT || (table.pile == 0 && table.reshuffled == 0),
        "a Whot that was played needs a called shape, such as shape=star");
    if (table.isOver()) {
      checkFinished(table, empty);
      return;
    }
    require(empty == 0, "a hand is empty, so the game is over and needs turn=-");
    require(table.market != 0, "the market is empty, so the game is over and needs turn=-");
    if (table.debt > 0) {
      checkDebt(table);
    }
    require(
        !table.decking || Actions.has(table.house.opensDoubleDeck, table.top),
        "decking=yes needs double-decking=on, and a top card that is no command or Whot");
    require(
        !table.said
            || (table.house.lastCard
                && table.handSize(table.turn) == 2
                && (table.legal() & Actions.PLAYS) != 0),
        "called=yes needs last-card=on, and a mover with two cards of which one can be played");
  }

  private static void checkFinished(Table table, int empty) {
    House house = table.house;
    require(
        table.debt == 0 && !table.said && !table.decking,
        "a finished game has debt=0, called=no and decking=no");
    require(empty <= 1, "only one hand can be empty");
    boolean cannotFinish = Actions.has(house.cannotFinish, table.top);
    if (table.market != 0) {
      require(empty == 1, "a finished game has an empty hand or an empty market");
      require(
          !cannotFinish && table.top != House.OPENING_WHOT,
          "nobody can have gone out on this top card");
    } else {
      require(!table.canReshuffle(house.reshuffles), "the pile would have refilled the market");
      require(
          empty == 0 || (cannotFinish && house.bears(table.top, Command.GENERAL_MARKET)),
          "the game would have ended before both a hand and the market were empty");
    }
  }

  private static void checkDebt(Table table) {
    House house = table.house;
    int own = Effect.picks(house.effect(table.top));
    require(own > 0, "there is a debt, but the top card is no pick");
    int twos = Long.bitCount(house.bearing(Command.PICK_TWO));
    int threes = Long.bitCount(house.bearing(Command.PICK_THREE));
    // A penalty can reshuffle picks back into play while the debt stands.
    int laps = house.lastCard || house.cannotFinish != 0 ? table.reshuffled + 1 : 1;
    boolean mixes = house.defence == WhotRules.Defence.MIX;
    boolean stacks = mixes || house.defence == WhotRules.Defence.STACK;
    int moreTwos = !stacks ? 0 : own == 2 ? laps * twos - 1 : mixes ? laps * twos : 0;
    int moreThrees = !stacks ? 0 : own == 3 ? laps * threes - 1 : mixes ? laps * threes : 0;
    boolean possible = false;
    for (int rest = table.debt - own; rest >= 0 && moreThrees >= 0; rest -= 3, moreThrees--) {
      possible |= rest % 2 == 0 && rest / 2 <= moreTwos;
    }
    require(
        possible,
        "no picks that end in this top card make debt="
            + table.debt
            + " under defence="
            + Text.word(house.defence));
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException("impossible position: " + otherwise);
    }
  }
}
