package games.iroko.vector;

/**
 * The layout of many games of Whot in one array of shorts. As in {@link WhyoPlanes}, a lane is a
 * game, and a plane holds one thing of every lane. A <em>set</em> of cards takes seven planes:
 *
 * <pre>
 *              lane 0           lane 1    ...
 * circles      [ 0..010001 ]    [ ... ]       bit n - 1 for the card with the number n
 * ...                                         five planes, one for each shape
 * WHOTS        [     2     ]    [ ... ]
 * SIZE         [     7     ]    [ ... ]
 * </pre>
 */
final class WhotPlanes {
  static final int LANES = 128;
  static final int SHAPES = 5;

  /** The last two planes of a set, by number. */
  static final int WHOTS = SHAPES;

  static final int SIZE = SHAPES + 1;
  static final int SET = SHAPES + 2;

  /** The top card's shape or the one called, and its bit. A Whot has none. */
  static final int TOP_SHAPE = plane(0);

  static final int TOP_BIT = plane(1);

  /** As the top's bit: a Whot that was turned up, which every card fits. */
  static final short ANY = -1;

  static final int TURN = plane(2);
  static final int DEBT = plane(3);

  /** The cards to be taken before the next move, and the seat that takes the first. */
  static final int DUE = plane(4);

  static final int TAKER = plane(5);

  /** 1 if they go to one seat after another, else 0. */
  static final int GOING_ROUND = plane(6);

  /** 1 if this step takes a card, and 0 if it makes a move. */
  static final int TAKING = plane(7);

  /** How many things this step picks among, and the rank of the one picked. */
  static final int COUNT = plane(8);

  static final int RANK = plane(9);

  /** The card picked: its plane in a set and what it adds there, which is 0 for a draw. */
  static final int PICKED_PLANE = plane(10);

  static final int PICKED = plane(11);

  /** The bit of an ordinary card that this step has laid, else 0. */
  static final int LAID = plane(12);

  /** 1 if a hand or the market is empty, else 0. */
  static final int STOPPED = plane(13);

  /** By shape: the ordinary cards on offer, and how many there are of this and earlier shapes. */
  static final int OFFERED = plane(14);

  static final int OFFERED_SO_FAR = OFFERED + plane(SHAPES);

  /** Sets. The pile has the top card in it, and the mover's hand is a copy. */
  static final int MARKET = OFFERED_SO_FAR + plane(SHAPES);

  static final int PILE = MARKET + plane(SET);
  static final int MOVERS = PILE + plane(SET);

  private WhotPlanes() {}

  static int plane(int number) {
    return number * LANES;
  }

  /** Where a seat's hand starts. */
  static int hand(int seat) {
    return MOVERS + plane(SET) * (seat + 1);
  }
}
