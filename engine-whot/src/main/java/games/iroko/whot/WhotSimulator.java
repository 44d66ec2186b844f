package games.iroko.whot;

import games.iroko.core.Dice;
import games.iroko.core.Simulator;
import java.util.Collection;

/**
 * The simulator of Whot, with what a policy or a sampler needs. A set of cards is a mask of the
 * action ids that would play them, so any number of Whots shows as the five bits from 49.
 */
public sealed interface WhotSimulator extends Simulator permits Readings {
  /** The set of all ordinary cards. */
  long ORDINARY = Actions.PLAYS & ~Actions.WHOTS;

  /** The set that stands for any number of Whots. */
  long WHOTS = Actions.WHOTS;

  /** The set of these cards. */
  static long setOf(Collection<Card> cards) {
    long set = 0;
    for (Card card : cards) {
      set |= CardSet.plays(CardSet.only(card.id));
    }
    return set;
  }

  /** The ordinary cards of a shape. */
  static long setOf(Shape shape) {
    return CardSet.shaped(shape);
  }

  /** The cards that a seat holds. A fair policy reads only the mover's. */
  long hand(int seat);

  /** The number of cards that a seat holds. */
  int handSize(int seat);

  /** The number of Whots that a seat holds. */
  int whots(int seat);

  /** The action that laid the top card, or -1 for a Whot that was turned up at the start. */
  int topAction();

  /** The legal move that an added rule {@link Choices#urge urges}, or -1. */
  int urged();

  /** The cards that the mover owes. */
  int debt();

  /**
   * The cards that may be played on a top under these rules, with or without a debt.
   *
   * @param topAction as {@link #topAction()} gives it
   */
  long playableOn(int topAction, boolean owing);

  /** The seats that have no place yet, with bit i set for seat i. */
  int playing();

  /** A seat's counts from earlier deals. */
  int total(int seat);

  /** The cards under the top card. */
  long pile();

  /** How many cards can still be taken: the market, and the pile if a reshuffle is left. */
  int supply();

  /** All the cards of the deck. */
  long deck();

  /** The next player as it will be once the mover has laid that card, before any skip. */
  int nextSeatAfter(int action);

  /** The cards that fit straight after that one is laid, leaving aside debts and double decks. */
  long playableAfter(int action);

  /** The cards that make a player miss a turn under these rules. */
  long cardsThatSkip();

  /** The cards that bear a command under these rules. */
  long cardsBearing(Command command);

  /** The commands that bring the turn straight back to their player, among those who play now. */
  long cardsThatRepeatTurn();

  /**
   * Changes the hands, leaves the other unplayed cards as the market, and takes a new chance from
   * the dice. The hands must keep their sizes and hold only unplayed cards.
   *
   * @param hands each seat's ordinary cards
   * @param whots each seat's number of Whots
   */
  void redeal(long[] hands, int[] whots, Dice dice);

  @Override
  WhotSimulator copy();
}
