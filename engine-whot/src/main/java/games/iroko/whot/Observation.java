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

  /** No bound is below 1, so that a learner can divide by it. */
  static float[] highs(House house) {
    float[] highs = new float[SECOND_SIZE];
    int cards = CardSet.size(house.deck);
    highs[CardSet.ORDINARY] = CardSet.whots(house.deck);
    highs[100 + CardSet.ORDINARY] = CardSet.whots(house.deck);
    int picks = 0;
    for (Card card : CardSet.list(house.deck)) {
      picks += Effect.picks(house.effect(card.id));
    }
    // Only a penalty can reshuffle picks back into play while a debt stands.
    boolean penalties = house.hasWarnings() || house.cannotFinish != 0;
    highs[155] = picks * (penalties ? house.reshuffles + 1 : 1);
    highs[158] = cards;
    highs[159] = house.reshuffles;
    Arrays.fill(highs, 160, 168, cards);
    Arrays.fill(highs, 178, 186, house.players);
    int points = CardSet.points(house.deck);
    if (house.mode == WhotRules.Mode.POINTS) {
      // Each deal adds a point to some total that is still under the target.
      highs[177] = house.players * house.target;
      Arrays.fill(highs, 186, 194, house.target + points);
    } else if (house.mode == WhotRules.Mode.KNOCK_OUT) {
      highs[177] = house.players;
      Arrays.fill(highs, 186, 194, house.players * points);
    }
    for (int entry = 0; entry < highs.length; entry++) {
      highs[entry] = Math.max(1, highs[entry]);
    }
    return Arrays.copyOf(highs, size(house));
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
