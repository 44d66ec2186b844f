package games.iroko.core.spi;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** A state of an {@link OpenGame} or a {@link HiddenGame}. */
final class BoardState extends Snapshot<OpenGame.Board> implements State<View> {
  private final BoardGame game;

  BoardState(BoardGame game, OpenGame.Board board, int forfeiter) {
    super(board, forfeiter);
    this.game = game;
  }

  @Override
  public BoardGame game() {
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
  public BoardState play(Move move) {
    OpenGame.Board board = kernel.copy();
    board.apply(checked(move));
    return new BoardState(game, board, -1);
  }

  @Override
  protected Violation violation(int action) {
    return kernel.whyNot(action);
  }

  @Override
  public List<Event> events(Move move, int seat) {
    OpenGame.Board board = kernel.copy();
    board.told = new ArrayList<>();
    board.apply(checked(move));
    return events(move, board, seat);
  }

  /** The events of a move that led to that board, which kept what it told. */
  List<Event> events(Move move, OpenGame.Board board, int seat) {
    List<Event> events = new ArrayList<>();
    events.add(
        BoardEvent.move(turn(), move, board.shownSince(kernel, checkedViewer(seat)), board.turn()));
    for (BoardEvent.Told told : requireNonNull(board.told)) {
      events.add(told.in(game, board.turn()));
    }
    if (board.isOver()) {
      events.add(BoardEvent.end(Outcome.of(board)));
    }
    return Collections.unmodifiableList(events);
  }

  @Override
  public List<Event> forfeitEvents(int seat) {
    return List.of(BoardEvent.forfeit(seat), BoardEvent.end(forfeit(seat).outcome()));
  }

  @Override
  public BoardState forfeit(int seat) {
    return new BoardState(game, kernel, checkedForfeiter(seat));
  }

  @Override
  public View view(int seat) {
    return new Sight(game, kernel.sample(checkedViewer(seat), Dice.seeded(0)), forfeiter, seat);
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

  /**
   * The board from one seat. It holds a fixed guess in place of each secret, and never the secret.
   */
  private static final class Sight extends Snapshot<OpenGame.Board> implements View {
    private final BoardGame game;
    private final int seat;

    Sight(BoardGame game, OpenGame.Board board, int forfeiter, int seat) {
      super(board, forfeiter);
      this.game = game;
      this.seat = seat;
    }

    @Override
    public BoardGame game() {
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
      float[] observation = new float[game.observationSize()];
      kernel
          .copy()
          .observe(seat, observation, 0); // A copy, since a board may write to itself there.
      return observation;
    }

    @Override
    protected Violation violation(int action) {
      return kernel.whyNot(action);
    }

    @Override
    public List<String> picture() {
      return List.copyOf(kernel.seenBy(seat).drawing());
    }

    @Override
    public Map<String, Object> data() {
      return Data.with(
          View.super.data(), "board", kernel.seenBy(seat).boardData(), "picture", picture());
    }

    @Override
    public State<View> sample(Dice dice) {
      return new BoardState(game, kernel.sample(seat, dice), forfeiter);
    }

    @Override
    public String toString() {
      return ViewText.write(game, 1, seat, forfeiter, kernel.seenBy(seat).toString());
    }
  }
}
