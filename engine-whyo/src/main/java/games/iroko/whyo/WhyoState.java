package games.iroko.whyo;

import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.spi.CheckReturnValue;
import java.util.List;

/**
 * A moment in a match of Whyo: an immutable value whose {@code toString()} is its position text.
 */
public final class WhyoState extends WhyoPosition implements State<WhyoView> {
  WhyoState(Board board, int forfeiter) {
    super(board, forfeiter);
  }

  @Override
  protected int actor() {
    return turn();
  }

  @Override
  @CheckReturnValue
  public WhyoState play(Move move) {
    int hole = checked(move);
    Board board = kernel.copy();
    board.apply(hole);
    return new WhyoState(board, -1);
  }

  @Override
  public List<WhyoEvent> events(Move move, int seat) {
    checkedViewer(seat);
    EventLog log = new EventLog();
    Board board = kernel.copy();
    board.play(checked(move), log);
    return log.events(board.turn);
  }

  @Override
  @CheckReturnValue
  public WhyoState forfeit(int seat) {
    return new WhyoState(kernel, checkedForfeiter(seat));
  }

  @Override
  public List<WhyoEvent> forfeitEvents(int seat) {
    EventLog log = new EventLog();
    log.forfeit(seat, forfeit(seat).outcome());
    return log.events(-1);
  }

  @Override
  public WhyoView view(int seat) {
    return new WhyoView(kernel, forfeiter, checkedViewer(seat));
  }

  @Override
  public WhyoSimulator simulator() {
    return kernel.copy();
  }

  @Override
  public String toString() {
    return kernel.toString();
  }
}
