package games.iroko.core.spi;

import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.List;

/** A state of an {@link OpenGame}. */
final class OpenState extends Snapshot<OpenGame.Board> implements State<View> {
  private final OpenGame game;

  OpenState(OpenGame game, OpenGame.Board board, int forfeiter) {
    super(board, forfeiter);
    this.game = game;
  }

  @Override
  public OpenGame game() {
    return game;
  }

  @Override
  protected int actor() {
    return turn();
  }

  @Override
  public List<Move> legalMoves() {
    return Bits.select(legal(), game.moves());
  }

  @Override
  public OpenState play(Move move) {
    OpenGame.Board board = kernel.copy();
    board.apply(checked(move));
    return new OpenState(game, board, -1);
  }

  @Override
  public List<Event> events(Move move, int seat) {
    checkedViewer(seat);
    OpenState after = play(move);
    Event played = new OpenEvent(OpenEvent.Kind.MOVE, turn(), move.toString(), after.turn());
    return after.isOver() ? List.of(played, after.end()) : List.of(played);
  }

  private Event end() {
    return new OpenEvent(OpenEvent.Kind.END, outcome().winner().orElse(-1), "", -1);
  }

  @Override
  public List<Event> forfeitEvents(int seat) {
    return List.of(new OpenEvent(OpenEvent.Kind.FORFEIT, seat, "", -1), forfeit(seat).end());
  }

  @Override
  public OpenState forfeit(int seat) {
    return new OpenState(game, kernel, checkedForfeiter(seat));
  }

  @Override
  public View view(int seat) {
    return new Sight(game, kernel, forfeiter, checkedViewer(seat));
  }

  @Override
  public int score(int seat) {
    return kernel.score(checkedSeat(seat));
  }

  @Override
  public Simulator simulator() {
    return kernel.copy();
  }

  @Override
  public String toString() {
    return kernel.toString();
  }

  /** The same board from one seat. */
  private static final class Sight extends Snapshot<OpenGame.Board> implements View {
    private final OpenGame game;
    private final int seat;

    Sight(OpenGame game, OpenGame.Board board, int forfeiter, int seat) {
      super(board, forfeiter);
      this.game = game;
      this.seat = seat;
    }

    @Override
    public OpenGame game() {
      return game;
    }

    @Override
    public int seat() {
      return seat;
    }

    @Override
    protected int actor() {
      return seat;
    }

    @Override
    public List<Move> legalMoves() {
      return Bits.select(legal(), game.moves());
    }

    @Override
    public float[] observation() {
      return observation(seat);
    }

    @Override
    public State<View> sample(Dice dice) {
      return new OpenState(game, kernel, forfeiter);
    }

    @Override
    public String toString() {
      return ViewText.write(game, 1, seat, forfeiter, kernel.toString());
    }
  }
}
