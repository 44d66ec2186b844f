package games.iroko.whot;

import java.util.Arrays;

/** The score sheet: the places that are taken, and what earlier deals left behind. */
final class ScoreSheet {
  /** Every table starts with this one and never writes on it, so a single deal copies no sheet. */
  static final ScoreSheet BLANK = new ScoreSheet();

  /** By seat. A seat that still plays has place 0. */
  final byte[] places = new byte[TurnOrder.MOST_SEATS];

  final int[] totals = new int[TurnOrder.MOST_SEATS];
  int deal = 1;

  /** The seat that led this deal. */
  int first;

  void copyInto(ScoreSheet to) {
    System.arraycopy(places, 0, to.places, 0, places.length);
    System.arraycopy(totals, 0, to.totals, 0, totals.length);
    to.deal = deal;
    to.first = first;
  }

  /** The seats that have that place. */
  int seatsPlaced(int place) {
    int seats = 0;
    for (byte each : places) {
      seats += each == place ? 1 : 0;
    }
    return seats;
  }

  /** Zero for a blank sheet, so that a table need not hash that one. */
  long hash() {
    long hash = 8L * (deal - 1) + first;
    for (int seat = 0; seat < places.length; seat++) {
      hash = hash * 0x9E3779B97F4A7C15L + 16L * totals[seat] + places[seat];
    }
    return hash;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ScoreSheet that
        && Arrays.equals(places, that.places)
        && Arrays.equals(totals, that.totals)
        && deal == that.deal
        && first == that.first;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash());
  }
}
