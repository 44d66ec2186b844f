package games.iroko.whot;

import games.iroko.core.spi.Checks;
import java.util.List;
import java.util.Optional;

/** What every seat can see of a game, as a hook of a {@link HouseRule} reads it. */
public abstract sealed class OpenTable permits Choices, Table, Scores {
  final WhotKernel kernel;
  final AddedPlay play;

  OpenTable(WhotKernel kernel, AddedPlay play) {
    this.kernel = kernel;
    this.play = play;
  }

  final int checked(int seat) {
    return (int) Checks.within("a seat", seat, 0, seats() - 1);
  }

  /** The options in force. */
  public final WhotRules rules() {
    return kernel.house.game.rules();
  }

  /** The number of seats, which are numbered from 0. */
  public final int seats() {
    return kernel.seats();
  }

  /** The seat to move, or -1 once the game is over. After a move, that is whoever moves next. */
  public final int turn() {
    return kernel.turn;
  }

  /** The player after a seat, in the direction of play. */
  public final int next(int seat) {
    return kernel.next(checked(seat));
  }

  /** Whether a seat still plays, and has not left, gone out under play-on or been knocked out. */
  public final boolean plays(int seat) {
    return kernel.plays(checked(seat));
  }

  /** The number of cards that a seat holds. */
  public final int handSize(int seat) {
    return kernel.handSize(checked(seat));
  }

  /** The top card. */
  public final Card top() {
    return PositionText.top(kernel);
  }

  /** The shape that the Whot on top has called, if any. */
  public final Optional<Shape> calledShape() {
    return PositionText.calledShape(kernel);
  }

  /** The cards under the top card, in card order. */
  public final List<Card> pile() {
    return CardSet.list(kernel.pile);
  }

  /** The number of cards in the market. */
  public final int marketSize() {
    return CardSet.size(kernel.market);
  }

  /** The cards that the seat to move owes. */
  public final int debt() {
    return kernel.debt;
  }

  /** Whether a flag is raised, such as that last-card has just been said. */
  public final boolean has(Flag flag) {
    return kernel.has(flag.bit);
  }

  /** Whether a card bears a command under these rules. */
  public final boolean bears(Card card, Command command) {
    return kernel.house.bears(card.id, command);
  }

  /** A note's value. */
  public final int note(Note note) {
    return play.notes[kernel.house.added.indexOf(note)];
  }
}
