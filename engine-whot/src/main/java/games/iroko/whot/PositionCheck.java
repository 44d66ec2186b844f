package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Text;

/** Refuses a position whose fields contradict each other or the rules. */
final class PositionCheck {
  private PositionCheck() {}

  static void check(WhotKernel table) {
    SheetCheck.check(table);
    int empty = 0;
    for (int seat = 0; seat < table.seats(); seat++) {
      empty += table.plays(seat) && table.hands[seat] == 0 ? 1 : 0;
    }
    require(
        table.top != CompiledRules.OPENING_WHOT || (table.pile == 0 && table.reshuffled == 0),
        "a Whot that was played needs a called shape, such as shape=star");
    for (Flag flag : Flag.ALL) {
      flag.check(table);
    }
    if (table.isOver()) {
      checkFinished(table, empty);
      return;
    }
    require(
        empty == 0, "a hand is empty, so the game is over and needs turn=-, or that seat a place");
    require(table.market != 0, "the market is empty, so the game is over and needs turn=-");
    if (table.debt > 0 && !table.house.hasAdded) {
      checkDebt(table);
    }
  }

  /** Whether one player is left, and the best place below that player's is a leaver's. */
  static boolean canHaveEndedByLeaving(WhotKernel table) {
    return table.isOver()
        && table.market != 0
        && Integer.bitCount(Scoring.playersOfLastDeal(table)) == 1
        && table.sheet.seatsPlaced(Scoring.wentOut(table) + 2) == 1;
  }

  private static void checkFinished(WhotKernel table, int empty) {
    CompiledRules house = table.house;
    require(table.debt == 0, "a finished game has debt=0");
    require(
        table.script == null || canHaveEndedByLeaving(table),
        "next is dropped when a deal ends by play");
    require(empty <= 1, "only one hand can be empty");
    boolean cannotFinish = Actions.has(house.cannotFinish, table.top);
    if (table.market != 0 && Integer.bitCount(Scoring.playersOfLastDeal(table)) == 1) {
      require(empty == 0, "the last player left has cards");
      require(
          table.ending != Ending.FORFEIT || canHaveEndedByLeaving(table),
          "places shows no last leaver");
    } else if (table.market != 0) {
      require(
          house.mode != WhotRules.Mode.PLAY_ON,
          "under mode=play-on, places must leave one player when the game ends with a market");
      require(empty == 1, "a finished game has an empty hand or an empty market");
      require(
          !cannotFinish
              && !Actions.has(house.barredLast, table.top)
              && table.top != CompiledRules.OPENING_WHOT,
          "nobody can have gone out on this top card");
    } else {
      require(!table.canReshuffle(house.reshuffles), "the pile would have refilled the market");
      // An added rule can empty the market after a player has laid a last card.
      require(
          house.hasAdded || Integer.bitCount(Scoring.playersOfLastDeal(table)) > 1,
          "places leaves one player, who cannot have emptied the market");
      require(
          empty == 0
              || house.hasAdded
              || (cannotFinish && house.bears(table.top, Command.GENERAL_MARKET)),
          "the game would have ended before both a hand and the market were empty");
    }
  }

  private static void checkDebt(WhotKernel table) {
    CompiledRules house = table.house;
    int own = Effect.picks(house.effect(table.top));
    require(own > 0, "there is a debt, but the top card is no pick");
    WhotRules rules = house.game.rules();
    int moreTwos = morePicks(table, Command.PICK_TWO);
    int moreThrees = morePicks(table, Command.PICK_THREE);
    int two = rules.pickTwoCards();
    int three = rules.pickThreeCards();
    boolean possible = false;
    for (int rest = table.debt - own; rest >= 0 && moreThrees >= 0; rest -= three, moreThrees--) {
      possible |= rest % two == 0 && rest / two <= moreTwos;
    }
    require(
        possible,
        "no picks that end in this top card make debt="
            + table.debt
            + " under defence="
            + Text.word(rules.defence())
            + (rules.pickThreeDefence() == rules.defence()
                ? ""
                : " pick-three-defence=" + Text.word(rules.pickThreeDefence())));
  }

  /** The most picks of one kind that can lie under the top card in the same debt. */
  private static int morePicks(WhotKernel table, Command pick) {
    CompiledRules house = table.house;
    boolean onTop = house.bears(table.top, pick);
    WhotRules rules = house.game.rules();
    WhotRules.Defence defence =
        pick == Command.PICK_THREE ? rules.pickThreeDefence() : rules.defence();
    if (defence != WhotRules.Defence.MIX && !(onTop && defence == WhotRules.Defence.STACK)) {
      return 0;
    }
    // A penalty can reshuffle picks back into play while the debt stands.
    int laps = house.hasWarnings() || house.cannotFinish != 0 ? table.reshuffled + 1 : 1;
    return laps * Long.bitCount(house.bearing(pick)) - (onTop ? 1 : 0);
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw impossible(otherwise);
    }
  }

  static BadInputException impossible(String why) {
    return new BadInputException(Message.of("impossible-position", "impossible position: " + why));
  }
}
