package games.iroko.whot;

/** Scores, places and ranks, of a finished game or of one as it stands. */
final class Scoring {
  private Scoring() {}

  static int count(WhotKernel table, int seat) {
    return CardSet.points(table.hands[seat]);
  }

  static int score(WhotKernel table, int seat) {
    return table.sheet.totals[seat] + count(table, seat);
  }

  /** A seat's place, or else 1 plus those who went out and the players with a lower score. */
  static int rank(WhotKernel table, int seat) {
    if (!table.plays(seat)) {
      return table.sheet.places[seat];
    }
    int own = standing(table, seat);
    int rank = 1 + wentOut(table);
    // No score is below 0, unless an added rule makes it so.
    for (int other = 0; other < table.seats() && (own > 0 || table.added != null); other++) {
      rank += other != seat && table.plays(other) && standing(table, other) < own ? 1 : 0;
    }
    return rank;
  }

  private static int standing(WhotKernel table, int seat) {
    return table.added == null ? score(table, seat) : table.added.standing(seat);
  }

  /**
   * How many went out under play-on. They hold the places from 1 on, and a gap for those who still
   * play parts them from the leavers.
   */
  static int wentOut(WhotKernel table) {
    int out = 0;
    while (table.house.mode == WhotRules.Mode.PLAY_ON && table.sheet.seatsPlaced(out + 1) > 0) {
      out++;
    }
    return out;
  }

  static int placeOfLeaver(WhotKernel table) {
    return Integer.bitCount(table.ring) + wentOut(table);
  }

  /** The place that the end of a deal among these players gives one of them, or 0 if none. */
  static int placeAfterDeal(WhotKernel table, int players, int seat) {
    boolean points = table.house.mode == WhotRules.Mode.POINTS;
    int own = points ? score(table, seat) : count(table, seat);
    int lower = 0;
    int higher = 0;
    for (int rest = players; rest != 0; rest &= rest - 1) {
      int other = Integer.numberOfTrailingZeros(rest);
      int theirs = points ? score(table, other) : count(table, other);
      lower += theirs < own ? 1 : 0;
      higher += theirs > own ? 1 : 0;
    }
    boolean out = points ? own >= table.house.target : higher == 0;
    return out ? 1 + lower : 0;
  }

  /** Those who play, and those whom the last deal put out: they alone keep cards with a place. */
  static int playersOfLastDeal(WhotKernel table) {
    int players = table.ring;
    for (int seat = 0; seat < table.seats(); seat++) {
      players |= table.hands[seat] != 0 ? 1 << seat : 0;
    }
    return players;
  }

  /**
   * The ending of a finished position, whose text does not say it. Under play-on the cards cannot
   * show whether a seat left before or after the last one went out, and this says before.
   */
  static Ending endingShownBy(WhotKernel table) {
    if (table.market == 0) {
      return Ending.ofDryMarket(table.pile, table.house.reshuffles);
    }
    return Integer.bitCount(playersOfLastDeal(table)) > 1 || wentOut(table) > 0
        ? Ending.OUT
        : Ending.FORFEIT;
  }
}
