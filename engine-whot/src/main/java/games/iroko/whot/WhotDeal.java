package games.iroko.whot;

/**
 * <b>Not API:</b> public only for the vector module of the same version.
 *
 * @since 0.2.0
 */
public final class WhotDeal {
  private WhotDeal() {}

  /**
   * Ends a game of a single deal that was played elsewhere, as far as an empty hand or a dry
   * market.
   *
   * @param cards the ordinary cards of each seat, and then those of the pile
   * @param whots their numbers of Whots
   * @param top the action that laid the top card, or -1
   */
  public static void end(
      WhotSimulator game, long[] cards, int[] whots, int top, int drawn, int reshuffled) {
    Table table = (Table) game;
    table.top = top < 0 ? House.OPENING_WHOT : top;
    table.pile = CardSet.of(cards[table.seats()], whots[table.seats()]);
    table.market = table.house.deck - table.pile - CardSet.only(table.top);
    for (int seat = 0; seat < table.seats(); seat++) {
      table.hands[seat] = CardSet.of(cards[seat], whots[seat]);
      table.market -= table.hands[seat];
    }
    table.drawn = drawn;
    table.reshuffled = (short) reshuffled;
    table.end(Result.endingShownBy(table));
    table.derive();
  }
}
