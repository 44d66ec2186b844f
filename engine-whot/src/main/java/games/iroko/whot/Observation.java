package games.iroko.whot;

import java.util.Arrays;

/** Version 1 of the observation vector. Its layout is in docs/research.md. */
final class Observation {
  static final int SIZE = 176;

  private Observation() {}

  static void write(Table table, int viewer, float[] into, int at) {
    Arrays.fill(into, at, at + SIZE, 0);
    cards(viewer < 0 ? 0 : table.hands[viewer], into, at);
    into[at + 50 + Math.min(table.top, Actions.WHOT)] = 1;
    cards(table.pile, into, at + 100);
    if (table.top >= Actions.WHOT && table.top != House.OPENING_WHOT) {
      into[at + 150 + table.top - Actions.WHOT] = 1;
    }
    into[at + 155] = table.debt;
    into[at + 156] = table.said ? 1 : 0;
    into[at + 157] = table.decking ? 1 : 0;
    into[at + 158] = CardSet.size(table.market);
    into[at + 159] = table.house.reshuffles - table.reshuffled;
    for (int ahead = 0; ahead < table.seats(); ahead++) {
      int seat = (Math.max(viewer, 0) + ahead) % table.seats();
      into[at + 160 + ahead] = table.handSize(seat);
      into[at + 168 + ahead] = table.turn == seat ? 1 : 0;
    }
  }

  private static void cards(long set, float[] into, int at) {
    for (long rest = CardSet.of(set, 0); rest != 0; rest &= rest - 1) {
      into[at + Long.numberOfTrailingZeros(rest)] = 1;
    }
    into[at + CardSet.ORDINARY] = CardSet.whots(set);
  }
}
