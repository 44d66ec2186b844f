package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.DataWriter;
import games.iroko.core.spi.Pen;
import games.iroko.core.spi.ViewText;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game of Whot from one seat: its own hand, what lies open, and every hand once the game is over.
 */
public final class WhotView extends WhotPosition implements View {
  private final int seat;

  /** Keeps only a concealed copy of the table. */
  WhotView(WhotKernel table, int forfeiter, int seat) {
    super(Hidden.conceal(table, forfeiter, seat), forfeiter);
    this.seat = seat;
  }

  /**
   * Reads a view's text, rules and all.
   *
   * @throws BadInputException if it is malformed or impossible
   */
  public static WhotView parse(String text) {
    return Whot.game(ViewText.rules(text)).parseView(text);
  }

  @Override
  public int seat() {
    return seat;
  }

  @Override
  protected int actor() {
    return seat;
  }

  /** This seat's cards, in card order. A spectator has none. */
  public List<Card> hand() {
    return CardSet.list(seat == SPECTATOR ? 0 : kernel.hands[seat]);
  }

  /** A seat's cards if they may be seen: this seat's own, and anyone's once the game is over. */
  public Optional<List<Card>> shownHand(int other) {
    return shows(checkedSeat(other))
        ? Optional.of(CardSet.list(kernel.hands[other]))
        : Optional.empty();
  }

  boolean shows(int other) {
    return Hidden.shows(kernel, forfeiter, seat, other);
  }

  @Override
  public Map<String, Object> data() {
    return Data.written(this::write);
  }

  @Override
  public void write(DataWriter out) {
    ViewData.write(this, out);
  }

  @Override
  public List<String> picture() {
    return picture(Pen.PLAIN);
  }

  @Override
  public List<String> picture(Pen pen) {
    return TablePicture.of(this, pen);
  }

  @Override
  public float[] observation() {
    return observation(seat);
  }

  @Override
  public WhotState sample(Dice dice) {
    WhotKernel table = kernel.copy();
    sampleInto(table, dice);
    return new WhotState(table, forfeiter);
  }

  @Override
  public void sampleInto(Simulator simulator, Dice dice) {
    Hidden.sample(kernel, forfeiter, seat, ownKind(simulator), dice);
  }

  /** The table as this seat knows it, which nobody may change. */
  WhotKernel concealed() {
    return kernel;
  }

  WhotKernel ownKind(Simulator simulator) {
    if (!(simulator instanceof WhotKernel table) || !table.house.game.equals(game())) {
      throw new BadInputException("a view of '" + game() + "' needs a simulator of the same rules");
    }
    return table;
  }

  /** What the events say of this deal. Once the game is over, they add nothing. */
  Past past(List<? extends Event> events) {
    Past past = new Past(kernel, seat, isOver() ? List.of() : events);
    if (!past.isPossible(kernel.house.deck)) {
      throw otherEvents();
    }
    return past;
  }

  static BadInputException otherEvents() {
    return new BadInputException(
        "these events do not lead to this view; give the latest that its own seat saw, in order and with no gap");
  }

  @Override
  public String toString() {
    return ViewText.write(
        game(), kernel.format(), seat, forfeiter, PositionText.writeView(kernel, this::shows));
  }
}
