package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.util.List;
import java.util.function.Consumer;

/**
 * The parts of a position of Whot, from {@link Whot#setUp()}. Immutable. Give the top card and each
 * player's hand; all cards that are not named make the market.
 *
 * <pre>{@code
 * var state = game.setUp().withTop(seven).withHand(0, star).withHand(1, cross).withNext(circle).build(chance);
 * }</pre>
 */
public final class WhotSetup {
  private final CompiledRules house;
  private final Consumer<Layout> parts;

  WhotSetup(CompiledRules house) {
    this(house, layout -> {});
  }

  private WhotSetup(CompiledRules house, Consumer<Layout> parts) {
    this.house = house;
    this.parts = parts;
  }

  private WhotSetup with(Consumer<Layout> part) {
    return new WhotSetup(
        house,
        layout -> {
          parts.accept(layout);
          part.accept(layout);
        });
  }

  private int checked(int seat) {
    return (int) Checks.within("a seat", seat, 0, house.players - 1);
  }

  /** With these cards in a seat's hand. */
  @CheckReturnValue
  public WhotSetup withHand(int seat, Card... cards) {
    checked(seat);
    List<Card> hand = List.of(cards);
    return with(layout -> layout.hands.set(seat, hand));
  }

  /** With this card on top. A Whot given here was turned up, and so calls no shape. */
  @CheckReturnValue
  public WhotSetup withTop(Card card) {
    requireNonNull(card, "card");
    return with(layout -> layout.top(card, null));
  }

  /** With a Whot on top that called this shape. */
  @CheckReturnValue
  public WhotSetup withWhotCalling(Shape shape) {
    requireNonNull(shape, "shape");
    return with(layout -> layout.top(Card.WHOT, shape));
  }

  /** With these cards under the top card. */
  @CheckReturnValue
  public WhotSetup withPile(Card... cards) {
    List<Card> pile = List.of(cards);
    return with(layout -> layout.pile = pile);
  }

  /** With these cards of the market to be taken first, in this order. No view shows them. */
  @CheckReturnValue
  public WhotSetup withNext(Card... cards) {
    List<Card> next = List.of(cards);
    return with(layout -> layout.next = next);
  }

  /** With that seat to move, in place of seat 0. */
  @CheckReturnValue
  public WhotSetup withTurn(int seat) {
    checked(seat);
    return with(layout -> layout.table.turn = seat);
  }

  /** With that many cards owed by the mover. */
  @CheckReturnValue
  public WhotSetup withDebt(int cards) {
    Checks.within("debt", cards, 0, PositionText.MOST_DEBT);
    return with(layout -> layout.table.debt = cards);
  }

  /** With a flag raised. */
  @CheckReturnValue
  public WhotSetup withFlag(Flag flag) {
    requireNonNull(flag, "flag");
    return with(layout -> layout.table.set(flag.bit, true));
  }

  /** With a seat that has its final place, and so no cards. */
  @CheckReturnValue
  public WhotSetup withPlace(int seat, int place) {
    checked(seat);
    Checks.within("each of places", place, 1, house.players);
    return with(layout -> layout.table.place(seat, place));
  }

  /** In a later deal, led by that seat, with each seat's counts from the earlier ones. */
  @CheckReturnValue
  public WhotSetup withDeal(int number, int leader, int... totals) {
    checked(leader);
    Checks.within("deal", number, 1, PositionText.MOST_TOTAL);
    if (totals.length != house.players) {
      throw new BadInputException(
          "totals needs " + house.players + " numbers, not " + totals.length);
    }
    int[] kept = totals.clone();
    for (int total : kept) {
      Checks.within("each of totals", total, 0, PositionText.MOST_TOTAL);
    }
    return with(layout -> layout.deal(number, leader, kept));
  }

  /**
   * The position, from which play goes on with this chance.
   *
   * @throws BadInputException if the parts contradict each other or the rules
   */
  public WhotState build(Chance chance) {
    Layout layout = new Layout(new WhotKernel(house, requireNonNull(chance, "chance")));
    parts.accept(layout);
    layout.layCards();
    for (int seat = 0; seat < house.players; seat++) {
      PositionCheck.require(
          !layout.table.plays(seat) || layout.table.hands[seat] != 0,
          "seat " + seat + " needs a hand or a place");
    }
    return new WhotState(layout.checked(true), -1);
  }
}
