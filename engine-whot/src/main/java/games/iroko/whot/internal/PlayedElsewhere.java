package games.iroko.whot.internal;

/**
 * What every simulator of Whot can also do: take the end of a game that the vector module played.
 */
public interface PlayedElsewhere {
  /**
   * Ends a game of a single deal, which was played as far as an empty hand or a dry market.
   *
   * @param cards the ordinary cards of each seat, and then those of the pile
   * @param whots their numbers of Whots
   * @param topAction the action that laid the top card, or -1 for an opening Whot
   */
  void endWith(long[] cards, int[] whots, int topAction, int cardsDrawn, int reshuffles);
}
