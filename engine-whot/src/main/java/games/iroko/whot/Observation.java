package games.iroko.whot;

import games.iroko.core.spi.Entries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The observation vector. Each constant below is where a part starts, and is declared with the
 * part's width and its highest value; the sizes and bounds follow from that. Each version begins
 * with the one before.
 */
final class Observation {
  private static final int SEATS = TurnOrder.MOST_SEATS;

  /** For each entry, its highest value under some rules. */
  private static final List<ToIntFunction<CompiledRules>> HIGHS = new ArrayList<>();

  private static final int HAND = cardSet(house -> CardSet.whots(house.deck));
  private static final int TOP = cardSet(house -> 1);
  private static final int PILE = cardSet(house -> CardSet.whots(house.deck));
  private static final int CALLED_SHAPE = flags(Shape.ALL.size());
  private static final int DEBT = part(1, Observation::mostDebt);
  private static final int FLAGS_OF_VERSION_1 = flags(Flag.ofFormat(1).size());
  private static final int MARKET_SIZE = part(1, house -> CardSet.size(house.deck));
  private static final int RESHUFFLES_LEFT = part(1, house -> house.reshuffles);
  private static final int HAND_SIZES = part(SEATS, house -> CardSet.size(house.deck));
  private static final int MOVER = flags(SEATS);

  private static final int FLAGS_OF_VERSION_2 = flags(Flag.ofFormat(2).size());
  private static final int DEAL = part(1, Observation::mostDeals);
  private static final int PLACES = part(SEATS, house -> house.players);
  private static final int TOTALS = part(SEATS, Observation::highestTotal);
  private static final int LEADER = flags(SEATS);

  private static final int FLAGS_OF_VERSION_3 = flags(Flag.ofFormat(3).size());

  /** By version, from 1: where its flags start, and where it ends. */
  private static final int[] FLAGS = {FLAGS_OF_VERSION_1, FLAGS_OF_VERSION_2, FLAGS_OF_VERSION_3};

  private static final int[] SIZES = {FLAGS_OF_VERSION_2, FLAGS_OF_VERSION_3, HIGHS.size()};

  /** The entry of each flag, by the index of its bit. */
  private static final int[] ENTRY_OF_FLAG =
      Flag.ALL.stream()
          .mapToInt(flag -> FLAGS[flag.format - 1] + Flag.ofFormat(flag.format).indexOf(flag))
          .toArray();

  /** The version that ends in the notes of the added rules. */
  private static final int WITH_NOTES = SIZES.length + 1;

  private Observation() {}

  private static int part(int width, ToIntFunction<CompiledRules> high) {
    HIGHS.addAll(Collections.nCopies(width, high));
    return HIGHS.size() - width;
  }

  private static int flags(int width) {
    return part(width, house -> 1);
  }

  /** A flag for each ordinary card, and then the number of Whots. */
  private static int cardSet(ToIntFunction<CompiledRules> mostWhots) {
    int start = flags(CardSet.ORDINARY);
    part(1, mostWhots);
    return start;
  }

  /** The lowest version that shows all that can happen under these rules. */
  static int version(CompiledRules house) {
    if (house.hasAdded) {
      return WITH_NOTES;
    }
    int version = house.mode == WhotRules.Mode.SINGLE ? 1 : 2;
    for (Flag flag : Flag.ALL) {
      version = flag.canOccurUnder(house) ? Math.max(version, flag.format) : version;
    }
    return version;
  }

  static int size(CompiledRules house) {
    return house.hasAdded
        ? HIGHS.size() + house.added.notes.length
        : SIZES[house.observationVersion - 1];
  }

  /** No bound is below 1, so that a learner can divide by it. */
  static float[] highs(CompiledRules house) {
    float[] highs = new float[size(house)];
    for (int entry = 0; entry < highs.length; entry++) {
      int note = entry - HIGHS.size();
      highs[entry] =
          note < 0
              ? Math.max(1, HIGHS.get(entry).applyAsInt(house))
              : house.added.notes[note].highest;
    }
    return highs;
  }

  private static int mostDebt(CompiledRules house) {
    // An added rule can set any debt, but no seat can take more than the deck.
    if (house.hasAdded) {
      return CardSet.size(house.deck);
    }
    int picks = 0;
    for (Card card : CardSet.list(house.deck)) {
      picks += Effect.picks(house.effect(card.id));
    }
    // Only a penalty can reshuffle picks back into play while a debt stands.
    boolean penalties = house.hasWarnings() || house.cannotFinish != 0;
    return picks * (penalties ? house.reshuffles + 1 : 1);
  }

  private static int mostDeals(CompiledRules house) {
    return switch (house.mode) {
      // Each deal adds a point to some total that is still under the target.
      case POINTS -> house.players * house.target;
      case KNOCK_OUT -> house.players;
      case SINGLE, PLAY_ON -> 1;
    };
  }

  private static int highestTotal(CompiledRules house) {
    return switch (house.mode) {
      case POINTS -> house.target + CardSet.points(house.deck);
      case KNOCK_OUT -> house.players * CardSet.points(house.deck);
      case SINGLE, PLAY_ON -> 0;
    };
  }

  /** Writes over zeros. */
  static <T> void write(WhotKernel table, int viewer, Entries<T> entries, T into, int at) {
    putCards(entries, into, at, HAND, viewer < 0 ? 0 : table.hands[viewer]);
    entries.put(into, at, TOP + Math.min(table.top, Actions.WHOT), 1);
    putCards(entries, into, at, PILE, table.pile);
    if (table.top >= Actions.WHOT && table.top != CompiledRules.OPENING_WHOT) {
      entries.put(into, at, CALLED_SHAPE + table.top - Actions.WHOT, 1);
    }
    entries.put(
        into,
        at,
        DEBT,
        table.added == null ? table.debt : Math.min(table.debt, mostDebt(table.house)));
    for (int rest = table.flags; rest != 0; rest &= rest - 1) {
      entries.put(into, at, ENTRY_OF_FLAG[Integer.numberOfTrailingZeros(rest)], 1);
    }
    entries.put(into, at, MARKET_SIZE, CardSet.size(table.market));
    entries.put(into, at, RESHUFFLES_LEFT, table.house.reshuffles - table.reshuffled);
    for (int ahead = 0; ahead < table.seats(); ahead++) {
      int seat = seatAhead(table, viewer, ahead);
      entries.put(into, at, HAND_SIZES + ahead, table.handSize(seat));
      entries.put(into, at, MOVER + ahead, table.turn == seat ? 1 : 0);
    }
    if (table.house.observationVersion > 1) {
      writeScoreSheet(table, viewer, entries, into, at);
    }
  }

  static <T> void putCards(Entries<T> entries, T into, int at, int entry, long set) {
    entries.putFlags(into, at, entry, CardSet.of(set, 0), 1);
    entries.put(into, at, entry + CardSet.ORDINARY, CardSet.whots(set));
  }

  private static <T> void writeScoreSheet(
      WhotKernel table, int viewer, Entries<T> entries, T into, int at) {
    entries.put(into, at, DEAL, table.sheet.deal);
    for (int note = 0; note < table.notes().length; note++) {
      entries.put(into, at, HIGHS.size() + note, table.notes()[note]);
    }
    for (int ahead = 0; ahead < table.seats(); ahead++) {
      int seat = seatAhead(table, viewer, ahead);
      entries.put(into, at, PLACES + ahead, table.sheet.places[seat]);
      entries.put(into, at, TOTALS + ahead, table.sheet.totals[seat]);
      entries.put(into, at, LEADER + ahead, table.sheet.first == seat ? 1 : 0);
    }
  }

  /** Seats keep their slots when they stop playing. */
  private static int seatAhead(WhotKernel table, int viewer, int ahead) {
    int seat = Math.max(viewer, 0) + ahead;
    // The viewer changes at random, so a branch here would often be mispredicted.
    return seat - (table.seats() & ((table.seats() - 1 - seat) >> 31));
  }
}
