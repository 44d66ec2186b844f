package games.iroko.whot;

import static games.iroko.whot.PositionCheck.require;

/** Refuses places, totals and deals that contradict each other, the hands or the rules. */
final class SheetCheck {
  private SheetCheck() {}

  static void check(WhotKernel table) {
    checkPlaces(table);
    checkTotals(table);
    if (!table.isOver()) {
      require(
          table.plays(table.turn),
          "turn=" + table.turn + " names a seat that has a place in places");
      require(
          Integer.bitCount(table.ring) > 1,
          "places leaves one player, so the game is over and needs turn=-");
    }
    if (table.isOver() && table.house.hasSeveralDeals() && table.ending != Ending.FORFEIT) {
      checkLastDeal(table);
    } else {
      require(
          Scoring.playersOfLastDeal(table) == table.ring,
          "a seat that has a place in places holds cards");
      require(table.ring != 0, "places leaves no player");
    }
  }

  /**
   * A place is 1 plus the seats that did better, and all who still play beat any who dropped out.
   */
  private static void checkPlaces(WhotKernel table) {
    int wentOut = Scoring.wentOut(table);
    int better = 0;
    for (int place = 1; place <= table.seats(); place++) {
      int sharing = table.sheet.seatsPlaced(place);
      int due = 1 + better + (place > wentOut ? Integer.bitCount(table.ring) : 0);
      require(
          sharing == 0 || place == due,
          "places gives place " + place + " to a seat that would have place " + due);
      require(
          sharing <= 1
              || (table.house.hasSeveralDeals() && (table.sheet.deal > 1 || table.isOver())),
          "places gives place " + place + " twice, which only the end of a deal can do");
      better += sharing;
    }
  }

  private static void checkTotals(WhotKernel table) {
    CompiledRules house = table.house;
    ScoreSheet sheet = table.sheet;
    int earlier = sheet.deal - 1;
    int sum = 0;
    for (int seat = 0; seat < table.seats(); seat++) {
      sum += sheet.totals[seat];
      require(
          house.mode != WhotRules.Mode.POINTS
              || !TurnOrder.plays(Scoring.playersOfLastDeal(table), seat)
              || sheet.totals[seat] < house.target,
          "totals has seat "
              + seat
              + " at target="
              + house.target
              + " or above, so it would be out already");
    }
    require(
        house.hasSeveralDeals() || (sum == 0 && earlier == 0 && sheet.first == 0),
        "totals, deal and first need mode=knock-out or mode=points");
    require(earlier > 0 || sheet.first == 0, "seat 0 leads deal=1, so it has first=0");
    require(
        sum >= earlier && sum <= earlier * CardSet.points(house.deck),
        "totals of " + sum + " in all cannot come of the deals before deal=" + sheet.deal);
    require(
        house.mode != WhotRules.Mode.KNOCK_OUT
            || earlier <= table.seats() - Integer.bitCount(Scoring.playersOfLastDeal(table)),
        "each deal knocks a seat out, so deal=" + sheet.deal + " needs more places");
  }

  private static void checkLastDeal(WhotKernel table) {
    int players = Scoring.playersOfLastDeal(table);
    for (int rest = players; rest != 0; rest &= rest - 1) {
      int seat = Integer.numberOfTrailingZeros(rest);
      require(
          table.sheet.places[seat] == Scoring.placeAfterDeal(table, players, seat),
          "places does not give seat " + seat + " what the last deal's hands do");
    }
    require(
        Integer.bitCount(table.ring) <= 1,
        "places leaves several players, so another deal would follow");
    require(players != 0, "places leaves no player");
  }
}
