package games.iroko.whot;

import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Luck;
import java.util.List;

/**
 * A moment in a game of Whot, every hand included: an immutable value whose {@code toString()} is
 * its position text.
 */
public final class WhotState extends WhotPosition implements State<WhotView> {
  WhotState(WhotKernel table, int forfeiter) {
    super(table, forfeiter);
  }

  /** A seat's cards, in card order. */
  public List<Card> hand(int seat) {
    return CardSet.list(kernel.hands[checkedSeat(seat)]);
  }

  @Override
  protected int actor() {
    return turn();
  }

  @Override
  @CheckReturnValue
  public WhotState play(Move move) {
    int action = checked(move);
    WhotKernel table = kernel.copy();
    if (action < 0) {
      table.leave(((Leave) move).seat());
    } else {
      table.apply(action);
    }
    return new WhotState(table, -1);
  }

  @Override
  public List<WhotEvent> events(Move move, int seat) {
    EventLog log = new EventLog(checkedViewer(seat));
    WhotKernel table = kernel.copy();
    checked(move);
    table.tell(move, log);
    return table.isOver() ? log.ending(table, Outcome.of(table)) : log.goingOn(table.turn);
  }

  @Override
  public List<WhotEvent> startEvents(int seat) {
    EventLog log = new EventLog(checkedViewer(seat));
    log.newDeal(kernel);
    return log.goingOn(kernel.turn);
  }

  Luck luck(Move move) {
    return new ChosenDraws(kernel, checked(move));
  }

  @Override
  @CheckReturnValue
  public WhotState leave(int seat) {
    return play(Leave.of(seat));
  }

  @Override
  public int format() {
    return kernel.format();
  }

  @Override
  @CheckReturnValue
  public WhotState forfeit(int seat) {
    return new WhotState(kernel, checkedForfeiter(seat));
  }

  @Override
  public List<WhotEvent> forfeitEvents(int seat) {
    EventLog log = new EventLog(View.SPECTATOR);
    log.add(WhotEvent.Kind.FORFEIT, seat, 0);
    return log.ending(kernel, forfeit(seat).outcome());
  }

  @Override
  public WhotView view(int seat) {
    return new WhotView(kernel, forfeiter, checkedViewer(seat));
  }

  /** The points in a seat's hand, plus its {@link #total}. The lower, the better. */
  @Override
  public int score(int seat) {
    return kernel.score(checkedSeat(seat));
  }

  @Override
  public WhotSimulator simulator() {
    return kernel.copy();
  }

  @Override
  public String toString() {
    return kernel.toString();
  }
}
