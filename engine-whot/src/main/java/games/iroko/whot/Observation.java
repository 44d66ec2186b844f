package games.iroko.whot;

import java.util.Arrays;

/** The observation vector, whose version 2 begins with version 1. See docs/research.md. */
final class Observation {
  private static final int FIRST_SIZE = 176;
  private static final int SECOND_SIZE = 202;

  private Observation() {}

  static int version(House house) {
    return house.mode != WhotRules.Mode.SINGLE || house.afterDraw == WhotRules.AfterDraw.PLAY
        ? 2
        : 1;
  }

  static int size(House house) {
    return version(house) == 1 ? FIRST_SIZE : SECOND_SIZE;
  }

  static void write(Table table, int viewer, float[] into, int at) {
    Arrays.fill(into, at, at + size(table.house), 0);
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
      int seat = seatAhead(table, viewer, ahead);
      into[at + 160 + ahead] = table.handSize(seat);
      into[at + 168 + ahead] = table.turn == seat ? 1 : 0;
    }
    if (version(table.house) == 2) {
      writeSecondPart(table, viewer, into, at);
    }
  }

  private static void writeSecondPart(Table table, int viewer, float[] into, int at) {
    into[at + 176] = table.drew ? 1 : 0;
    into[at + 177] = table.sheet.deal;
    for (int ahead = 0; ahead < table.seats(); ahead++) {
      int seat = seatAhead(table, viewer, ahead);
      into[at + 178 + ahead] = table.sheet.places[seat];
      into[at + 186 + ahead] = table.sheet.totals[seat];
      into[at + 194 + ahead] = table.sheet.first == seat ? 1 : 0;
    }
  }

  /** Seats keep their slots when they stop playing. */
  private static int seatAhead(Table table, int viewer, int ahead) {
    int seat = Math.max(viewer, 0) + ahead;
    return seat < table.seats() ? seat : seat - table.seats();
  }

  private static void cards(long set, float[] into, int at) {
    for (long rest = CardSet.of(set, 0); rest != 0; rest &= rest - 1) {
      into[at + Long.numberOfTrailingZeros(rest)] = 1;
    }
    into[at + CardSet.ORDINARY] = CardSet.whots(set);
  }
}
