package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.spi.Bits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * A hand, pile or market in one long. Sets add and subtract as numbers.
 *
 * <pre>
 * bits 63-61  60-56      55-49  48-0
 *      0      the number 0      one for each ordinary
 *             of Whots          card, in card order
 * </pre>
 */
final class CardSet {
  static final int ORDINARY = 49;

  private static final long ORDINARIES = (1L << ORDINARY) - 1;
  private static final int WHOT_SHIFT = 56;

  /** By card or action id: the set of the one card that it means. */
  private static final long[] ONLY = new long[64];

  /** At i, the ordinary cards whose points have bit i set. */
  private static final long[] POINT_BITS = new long[5];

  static {
    for (Card card : Card.ALL.subList(0, ORDINARY)) {
      for (int bit = 0; bit < POINT_BITS.length; bit++) {
        POINT_BITS[bit] |= (long) ((card.points() >>> bit) & 1) << card.id;
      }
    }
    for (int id = 0; id < ONLY.length; id++) {
      ONLY[id] = 1L << (id < ORDINARY ? id : WHOT_SHIFT);
    }
  }

  private CardSet() {}

  static long of(long ordinaries, int whots) {
    return (ordinaries & ORDINARIES) | ((long) whots << WHOT_SHIFT);
  }

  /** The set of these cards, each of which must be among those available. */
  static long of(List<Card> cards, long available) {
    long set = 0;
    for (Card card : cards) {
      if (!has(available - set, card.id)) {
        throw PositionCheck.impossible("there are more copies of " + card + " than the deck holds");
      }
      set += only(card.id);
    }
    return set;
  }

  /** Any id from {@link #ORDINARY} up is a Whot. */
  static long only(int id) {
    return ONLY[id & 63];
  }

  static int whots(long set) {
    return (int) (set >>> WHOT_SHIFT);
  }

  static int size(long set) {
    return Long.bitCount(set & ORDINARIES) + whots(set);
  }

  static int points(long set) {
    int points = whots(set) * Card.WHOT.points();
    for (int bit = 0; bit < POINT_BITS.length; bit++) {
      points += Long.bitCount(set & POINT_BITS[bit]) << bit;
    }
    return points;
  }

  static boolean has(long set, int id) {
    return ((plays(set) >>> id) & 1) != 0;
  }

  /** The actions that would play one of these cards. */
  static long plays(long set) {
    long allOnesIfAnyWhot = (ORDINARIES - set) >> 63;
    return (set & ORDINARIES) | (allOnesIfAnyWhot & Actions.WHOTS);
  }

  /** The card at an index of the set in card order, as a set. */
  static long nth(long set, int index) {
    return 1L << bitAt(set, counts(set), index);
  }

  /** The running counts of {@link Bits#counts}, in which the top byte adds the Whots. */
  static long counts(long set) {
    return Bits.counts(set & ORDINARIES) + (set & ~ORDINARIES);
  }

  /** The size of the set that has these counts. */
  static int total(long counts) {
    return (int) (counts >>> WHOT_SHIFT);
  }

  /**
   * The bit of the card at an index. A Whot's index leads to the top byte, and so to its first bit.
   */
  static int bitAt(long set, long counts, int index) {
    return Bits.nth(set & ORDINARIES, counts, index);
  }

  /** The counts once the card at a bit has left the set. */
  static long without(long counts, int bit) {
    return counts - (0x0101010101010101L << (bit & ~7));
  }

  /** The id of the first card of a set that has one. */
  static int first(long set) {
    return Math.min(Long.numberOfTrailingZeros(set), ORDINARY);
  }

  static List<Card> list(long set) {
    return Collections.unmodifiableList(Arrays.asList(array(set)));
  }

  static Card[] array(long set) {
    Card[] cards = new Card[size(set)];
    int at = 0;
    // In halves, since JavaScript has no cheap long.
    for (int half = 0; half < Long.SIZE; half += Integer.SIZE) {
      for (int rest = (int) ((set & ORDINARIES) >>> half); rest != 0; rest &= rest - 1) {
        cards[at++] = Card.ALL.get(half + Integer.numberOfTrailingZeros(rest));
      }
    }
    Arrays.fill(cards, at, cards.length, Card.WHOT);
    return cards;
  }

  /** Adds the cards with commas between, or {@code -} for none. */
  static void write(long set, StringJoiner text) {
    Card[] cards = array(set);
    text.add(cards.length == 0 ? "-" : cards[0].toString());
    for (int at = 1; at < cards.length; at++) {
      text.add(cards[at].afterComma);
    }
  }

  static long shaped(Shape shape) {
    return Groups.SHAPED[shape.ordinal()];
  }

  /** The ordinary cards with a number, which may be a Whot's. */
  static long numbered(int number) {
    return Groups.NUMBERED[number];
  }

  /** Made once, since every new game asks for them for each card. */
  private static final class Groups {
    static final long[] SHAPED = new long[Shape.ALL.size()];
    static final long[] NUMBERED = new long[Card.WHOT.number() + 1];

    static {
      for (Card card : Card.ALL.subList(0, ORDINARY)) {
        SHAPED[requireNonNull(card.shape).ordinal()] |= 1L << card.id;
        NUMBERED[card.number()] |= 1L << card.id;
      }
    }
  }

  /** The ordinary cards that pass a test. */
  static long ordinaries(Predicate<Card> test) {
    long cards = 0;
    for (Card card : Card.ALL.subList(0, ORDINARY)) {
      cards |= test.test(card) ? 1L << card.id : 0;
    }
    return cards;
  }

  static boolean holds(long set, long part) {
    return (part & ORDINARIES & ~set) == 0 && whots(part) <= whots(set);
  }
}
