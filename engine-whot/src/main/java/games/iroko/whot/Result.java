package games.iroko.whot;

/** Scores and ranks, of a finished game or of one as it stands. */
final class Result {
  private Result() {}

  static int score(Table table, int seat) {
    return CardSet.points(table.hands[seat]);
  }

  /** 1 plus the seats with a lower score. */
  static int rank(Table table, int seat) {
    int score = score(table, seat);
    int rank = 1;
    for (int other = 0; other < table.seats() && score > 0; other++) {
      rank += other != seat && score(table, other) < score ? 1 : 0;
    }
    return rank;
  }

  /** The ending of a finished position, whose text does not say it. */
  static Ending endingShownBy(Table table) {
    return table.market != 0 ? Ending.OUT : Ending.ofDryMarket(table.pile, table.house.reshuffles);
  }
}
