package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Outcome;
import games.iroko.core.spi.Luck;
import games.iroko.core.spi.Text;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A deal or a move whose cards the caller chooses. The kernel plays it from its start with the
 * cards so far, and the first card that it wants beyond them is the open draw.
 */
final class ChosenDraws implements Luck {
  /** In place of an action id: the first deal. */
  static final int DEAL = -1;

  private final WhotKernel before;
  private final int action;

  /** Each is a {@link CardSet} of one. */
  private final long[] chosen;

  private final Rigged after;

  ChosenDraws(WhotKernel before, int action, long... chosen) {
    this.before = before;
    this.action = action;
    this.chosen = chosen;
    this.after = play(null);
  }

  private Rigged play(@Nullable EventLog log) {
    Rigged table = new Rigged(before, chosen);
    if (action == DEAL) {
      table.start();
    } else {
      table.move(action, log);
    }
    return table;
  }

  @Override
  public Map<String, Double> odds() {
    Map<String, Double> odds = new LinkedHashMap<>();
    for (Card card : CardSet.list(after.open)) {
      double copies = card.equals(Card.WHOT) ? CardSet.whots(after.open) : 1;
      odds.put(card.toString(), copies / CardSet.size(after.open));
    }
    return odds;
  }

  @Override
  public Luck after(String outcome) {
    long[] more = Arrays.copyOf(chosen, chosen.length + 1);
    for (Card card : CardSet.list(after.open)) {
      if (card.toString().equals(outcome)) {
        more[chosen.length] = CardSet.only(card.id);
        return new ChosenDraws(before, action, more);
      }
    }
    throw new BadInputException(Text.quote(outcome) + " cannot be drawn here");
  }

  @Override
  public WhotState state() {
    requireNoDrawLeft();
    return new WhotState(after.copy(), -1);
  }

  @Override
  public List<WhotEvent> events(int seat) {
    requireNoDrawLeft();
    if (action == DEAL) {
      return List.of();
    }
    EventLog log = new EventLog(seat);
    WhotKernel table = play(log);
    return table.isOver() ? log.ending(table, Outcome.of(table)) : log.goingOn(table.turn);
  }

  private void requireNoDrawLeft() {
    if (after.open != 0) {
      throw new IllegalStateException("a card is still to be drawn; go on with one of the odds");
    }
  }

  /** A table that takes the chosen cards where another would ask its chance. */
  static final class Rigged extends WhotKernel {
    private final long[] chosen;
    private int taken;

    /** The cards among which the first draw after the chosen ones picks. Empty if none came. */
    private long open;

    private Rigged(WhotKernel from, long[] chosen) {
      super(from);
      this.chosen = chosen;
    }

    @Override
    long takeCard() {
      return script == null ? takeAmong(market) : super.takeCard();
    }

    @Override
    long takeAmong(long cards) {
      if (taken < chosen.length) {
        return takeAt(Long.numberOfTrailingZeros(chosen[taken++]));
      }
      open = open == 0 ? cards : open;
      return takeAt(Long.numberOfTrailingZeros(CardSet.nth(cards, 0)));
    }
  }
}
