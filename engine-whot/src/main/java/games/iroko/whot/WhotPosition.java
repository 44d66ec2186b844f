package games.iroko.whot;

import games.iroko.core.Message;
import games.iroko.core.Violation;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** What a state and a view of Whot both show: all that lies open on the table. */
abstract class WhotPosition extends Snapshot<WhotKernel> {
  private static final List<Integer> SEATS = List.of(0, 1, 2, 3, 4, 5, 6, 7);

  WhotPosition(WhotKernel table, int forfeiter) {
    super(table, forfeiter);
  }

  @Override
  public Whot game() {
    return kernel.house.game;
  }

  /** The moves that may be played, in order of action id. */
  public List<WhotMove> legalMoves() {
    return Bits.select(legal(), kernel.house.added.moves);
  }

  /** The kernel has refused the action. This only finds the words for why. */
  @Override
  protected Violation violation(int action) {
    if (action < Actions.DRAW && !CardSet.has(kernel.hands[turn()], action)) {
      return WhotViolation.NOT_IN_HAND;
    }
    AddedPlay added = kernel.copy().added;
    return added == null
        ? usualViolation(action)
        : added.whyNot(action).orElse(usualViolation(action));
  }

  private Violation usualViolation(int action) {
    if (action >= Actions.FIRST_ADDED) {
      return Violation.General.NOT_ALLOWED;
    }
    if (action > Actions.DRAW) {
      return action == Actions.PASS
          ? WhotViolation.NOTHING_TO_PASS
          : WhotViolation.CANNOT_SAY_LAST_CARD;
    }
    if (isDecking()) {
      return WhotViolation.DECK_OPEN;
    }
    if (action == Actions.DRAW) {
      return hasDrawn() ? WhotViolation.ALREADY_DREW : WhotViolation.MUST_PLAY;
    }
    if (Actions.has(Actions.WHOTS & ~kernel.house.calls, action)) {
      return WhotViolation.SHAPE_NOT_IN_DECK;
    }
    if (Actions.has(kernel.allowed, action)) {
      return WhotViolation.BARRED_LAST_CARD;
    }
    if (debt() > 0) {
      return WhotViolation.DEBT_OWED;
    }
    return calledShape().isPresent() ? WhotViolation.NOT_THE_CALLED_SHAPE : WhotViolation.NO_MATCH;
  }

  /** The number of cards that a seat holds. */
  public int handSize(int seat) {
    return kernel.handSize(checkedSeat(seat));
  }

  /** The top card. */
  public Card top() {
    return PositionText.top(kernel);
  }

  /** The shape that the Whot on top has called, if any. */
  public Optional<Shape> calledShape() {
    return PositionText.calledShape(kernel);
  }

  /** The cards under the top card, in card order. */
  public List<Card> pile() {
    return CardSet.list(kernel.pile);
  }

  /** The number of cards in the market. */
  public int marketSize() {
    return CardSet.size(kernel.market);
  }

  /** The cards that the mover owes. */
  public int debt() {
    return kernel.debt;
  }

  /** Whether a flag is raised. */
  public boolean has(Flag flag) {
    return kernel.has(flag.bit);
  }

  /** The value of each {@link Note} of the added rules, by {@code RULE.NOTE}. */
  public Map<String, Integer> notes() {
    return kernel.added == null ? Map.of() : kernel.added.notesByKey();
  }

  /**
   * What a table should show beside the cards, such as that a double deck is open. Often nothing.
   */
  public List<Message> notices() {
    List<Message> notices = new ArrayList<>();
    for (Flag flag : isOver() ? List.<Flag>of() : Flag.ALL) {
      flag.notice(kernel).ifPresent(notices::add);
    }
    return Collections.unmodifiableList(notices);
  }

  /** Whether the mover has just said last-card. */
  public boolean saidLastCard() {
    return has(Flag.SAID_LAST_CARD);
  }

  /** Whether the mover has a double deck open. */
  public boolean isDecking() {
    return has(Flag.DECKING);
  }

  /** How often the pile has refilled the market. */
  public int reshuffled() {
    return kernel.reshuffled;
  }

  /** Whether the mover has drawn under {@code after-draw=play}, and may now play or pass. */
  public boolean hasDrawn() {
    return has(Flag.DREW);
  }

  @Override
  protected boolean hasPlace(int seat) {
    return !kernel.plays(seat);
  }

  /** The final rank of a seat that has left, gone out or been knocked out. Empty while it plays. */
  public OptionalInt place(int seat) {
    return hasPlace(checkedSeat(seat))
        ? OptionalInt.of(kernel.sheet.places[seat])
        : OptionalInt.empty();
  }

  /** The seats that have no {@link #place} yet, in order. */
  public List<Integer> playing() {
    return Bits.select(kernel.ring, SEATS);
  }

  /** A seat's counts from earlier deals. */
  public int total(int seat) {
    return kernel.sheet.totals[checkedSeat(seat)];
  }

  /** The number of this deal, from 1. */
  public int deal() {
    return kernel.sheet.deal;
  }

  /** The seat that led this deal. */
  public int leader() {
    return kernel.sheet.first;
  }
}
