package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;

/**
 * A move that is being played, and all that a {@link HouseRule} can do about it. Each verb keeps
 * the deck whole and tells its own events. No hidden card can be read here, so none can be given
 * away.
 *
 * <p>A seat that no longer plays, or is {@link #isGoingOut going out}, takes no card and swaps no
 * hand. Once the market has given out, no verb does anything.
 */
public final class Table extends OpenTable {
  Table(WhotKernel kernel, AddedPlay play) {
    super(kernel, play);
  }

  /** The seat that makes the move. */
  public int mover() {
    return play.mover;
  }

  /** The move. */
  public WhotMove move() {
    return kernel.house.added.moves.get(play.action);
  }

  /** Whether the move has that name, such as {@code draw}. */
  public boolean is(String move) {
    return kernel.house.added.parse(move).id() == play.action;
  }

  /** Whether the move plays a card, which afterwards is the {@link #top()}. */
  public boolean playsCard() {
    return play.action < Actions.DRAW;
  }

  /** Whether the move plays a card with that command. */
  public boolean playsCard(Command command) {
    return kernel.house.bears(play.action, command);
  }

  /** The cards that the mover owed when the move began. */
  public int owed() {
    return play.owed;
  }

  /**
   * After a move, whether it laid the mover's last card and wins. That card's command has had no
   * effect, but {@link #debt()} is what the next player would have owed.
   */
  public boolean isGoingOut() {
    return play.goingOut;
  }

  /** Changes a note. */
  public void setNote(Note note, int value) {
    int index = kernel.house.added.indexOf(note);
    play.notes[index] = (int) Checks.within(note.key, value, 0, note.highest);
    play.written |= 1 << index;
  }

  /** Makes a seat take cards from the market. */
  public void take(int seat, int cards) {
    if (Checks.within("the cards to take", cards, 0, PositionText.MOST_DEBT) > 0
        && canChange(seat)) {
      kernel.take(seat, cards, WhotEvent.Kind.TAKE, play.log);
    }
  }

  /** Sets what the seat to move owes. */
  public void setDebt(int cards) {
    Checks.within("a debt", cards, 0, PositionText.MOST_DEBT);
    if (goesOn()) {
      kernel.debt = cards;
    }
  }

  /**
   * After a move, gives a fresh turn to a seat, or to the next that plays. Any debt goes with it.
   */
  public void giveTurn(int seat) {
    requireStage("giveTurn", true);
    int taker = plays(seat) ? seat : next(seat);
    if (goesOn() && !isGoingOut()) {
      if (play.log != null && taker != turn()) {
        play.log.turnGoesTo(taker);
      }
      moveTurn(taker);
    }
  }

  /** After a move, makes the seat to move miss its turn. Any debt goes on to the next. */
  public void skipTurn() {
    requireStage("skipTurn", true);
    if (goesOn() && !isGoingOut()) {
      if (play.log != null) {
        play.log.add(WhotEvent.Kind.SUSPENSION, turn(), 0);
      }
      moveTurn(next(turn()));
    }
  }

  private void moveTurn(int seat) {
    kernel.turn = seat;
    kernel.flags &= Flag.OF_THE_DEAL;
  }

  /** After a move, makes two seats exchange their hands. Only those two see the cards. */
  public void swapHands(int one, int other) {
    requireStage("swapHands", true);
    if (canChange(one) && canChange(other) && one != other) {
      long hand = kernel.hands[one];
      kernel.hands[one] = kernel.hands[other];
      kernel.hands[other] = hand;
      kernel.flags &= ~Deal.SAID;
      if (play.log != null) {
        play.log.swapped(kernel, one, other);
      }
    }
  }

  /**
   * Before a move, keeps it from winning. If it lays the mover's last card, that card takes effect,
   * the sentence is announced, and the mover takes that many cards.
   */
  public void holdBackWin(int cards, Message sentence) {
    requireStage("holdBackWin", false);
    play.holdBackWin(
        (int) Checks.within("the cards to take", cards, 1, PositionText.MOST_DEBT),
        declared(sentence));
  }

  /** Before a move, spares it the penalty for not having said {@code last-card}. */
  public void holdBackPenalty() {
    requireStage("holdBackPenalty", false);
    play.sparesPenalty = true;
  }

  /** Tells everyone one of the rule's sentences about a seat. */
  public void announce(int seat, Message sentence) {
    announce(seat, sentence, 0);
  }

  /** The same with a number from 0 up. */
  public void announce(int seat, Message sentence, int count) {
    checked(seat);
    declared(sentence);
    Checks.within("an announced number", count, 0, Integer.MAX_VALUE);
    if (goesOn() && play.log != null) {
      play.log.announce(seat, play.asking, sentence, count);
    }
  }

  private Message declared(Message sentence) {
    if (!play.asking.sentences.containsKey(sentence.code())) {
      throw new BadInputException(
          "the sentence " + Text.quote(sentence.code()) + " is not one that it declared");
    }
    return sentence;
  }

  private boolean goesOn() {
    play.acted();
    return turn() >= 0;
  }

  private boolean canChange(int seat) {
    return plays(seat) && handSize(seat) > 0 && goesOn();
  }

  private void requireStage(String verb, boolean after) {
    if (play.isDone != after) {
      throw new BadInputException(verb + " works only in the hook " + (after ? "after" : "before"));
    }
  }
}
