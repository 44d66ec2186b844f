package games.iroko.whot;

import games.iroko.core.Dice;
import java.util.function.BiConsumer;

/** Takes from a table what one seat cannot know, and guesses it anew. */
final class Hidden {
  /** Under an added rule, it may be that no hand fits the mover. */
  private static final int MOST_TRIES = 2_000;

  private Hidden() {}

  /** Whether a viewer sees a seat's cards. Everyone knows that a seat with a place has none. */
  static boolean shows(WhotKernel table, int forfeiter, int viewer, int seat) {
    return seat == viewer || table.isOver() || forfeiter >= 0 || !table.plays(seat);
  }

  /**
   * A copy that depends only on what the viewer knows: it has no chance or script, and the other
   * hands are filled with the first unseen cards in card order.
   */
  static WhotKernel conceal(WhotKernel real, int forfeiter, int viewer) {
    WhotKernel table = real.copy();
    gather(table, forfeiter, viewer);
    for (int seat = 0; seat < table.seats(); seat++) {
      fill(table, seat, real.handSize(seat), bound -> 0);
    }
    table.script = null;
    table.reseed(0);
    return table;
  }

  /** Makes {@code into} a uniform guess at the table behind a concealed one. */
  static void sample(WhotKernel concealed, int forfeiter, int viewer, WhotKernel into, Dice dice) {
    sample(
        concealed,
        forfeiter,
        viewer,
        into,
        dice,
        (table, draws) -> {
          for (int seat = 0; seat < table.seats(); seat++) {
            fill(table, seat, concealed.handSize(seat), draws);
          }
        });
  }

  /** The same with a dealer, who moves cards from the market to the hands that are hidden. */
  static void sample(
      WhotKernel concealed,
      int forfeiter,
      int viewer,
      WhotKernel into,
      Dice dice,
      BiConsumer<WhotKernel, Dice> dealer) {
    // Dice that always show the same would never get past the test below.
    Dice draws = concealed.has(Deal.SAID) || into.added != null ? Dice.seeded(word(dice)) : dice;
    int tries = 0;
    do {
      concealed.copyInto(into);
      gather(into, forfeiter, viewer);
      dealer.accept(into, draws);
    } while (!fitsMover(into) && ++tries < MOST_TRIES);
    reseed(into, dice);
  }

  /** The mover has a move, and if it has just said last-card, a card that can be played. */
  private static boolean fitsMover(WhotKernel table) {
    if (table.added != null) {
      table.added.choose();
    }
    return table.has(Deal.SAID)
        ? (table.legal() & Actions.PLAYS) != 0
        : table.added == null || table.isOver() || table.legal() != 0;
  }

  /** Puts the hands that the viewer cannot see into the market. */
  static void gather(WhotKernel table, int forfeiter, int viewer) {
    for (int seat = 0; seat < table.seats(); seat++) {
      if (!shows(table, forfeiter, viewer, seat)) {
        table.market += table.hands[seat];
        table.hands[seat] = 0;
      }
    }
  }

  static void fill(WhotKernel table, int seat, int size, Dice dice) {
    for (int held = table.handSize(seat); held < size; held++) {
      long card = CardSet.nth(table.market, dice.below(CardSet.size(table.market)));
      table.market -= card;
      table.hands[seat] += card;
    }
  }

  static void reseed(WhotKernel table, Dice dice) {
    table.reseed(word(dice));
  }

  private static long word(Dice dice) {
    return ((long) dice.below(1 << 30) << 30) | dice.below(1 << 30);
  }
}
