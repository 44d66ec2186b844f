package games.iroko.whyo;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Pen;
import games.iroko.core.spi.ViewText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A match of Whyo from one seat. Nothing is hidden, so it shows all that the state does. */
public final class WhyoView extends WhyoPosition implements View {
  private final int seat;

  WhyoView(Board board, int forfeiter, int seat) {
    super(board, forfeiter);
    this.seat = seat;
  }

  /**
   * Reads a view's text, rules and all.
   *
   * @throws BadInputException if it is malformed or impossible
   */
  public static WhyoView parse(String text) {
    return Whyo.game(ViewText.rules(text)).parseView(text);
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
  public Map<String, Object> data() {
    List<Object> holes = new ArrayList<>();
    for (Hole hole : Hole.ALL) {
      holes.add(Data.of("name", hole, "counters", counters(hole), "owner", owner(hole)));
    }
    Map<String, Object> data =
        Data.with(View.super.data(), "holes", holes, "extraHole", extraHole());
    Data.with(
        data, "stores", Data.bySeat(2, this::store), "round", round(), "rounds", game().rounds);
    Data.with(
        data, "roundsWon", Data.bySeat(2, this::roundsWon), "scores", Data.bySeat(2, this::score));
    return Data.with(data, "quietMoves", quietMoves(), "quietLimit", game().quietLimit);
  }

  @Override
  public List<String> picture() {
    return picture(Pen.PLAIN);
  }

  @Override
  public List<String> picture(Pen pen) {
    return BoardPicture.of(this, pen);
  }

  @Override
  public float[] observation() {
    return observation(seat);
  }

  @Override
  public WhyoState sample(Dice dice) {
    return new WhyoState(kernel, forfeiter);
  }

  @Override
  public void sampleInto(Simulator simulator, Dice dice) {
    if (!(simulator instanceof Board board) || !board.game.equals(game())) {
      throw new BadInputException("a view of '" + game() + "' needs a simulator of the same rules");
    }
    kernel.copyInto(board);
  }

  @Override
  public String toString() {
    return ViewText.write(game(), 1, seat, forfeiter, kernel.toString());
  }
}
