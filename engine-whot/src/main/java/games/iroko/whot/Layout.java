package games.iroko.whot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that is being filled in from text or from typed parts, with the cards to lay on it. */
final class Layout {
  final WhotKernel table;
  final List<List<Card>> hands;
  List<Card> pile = List.of();
  List<Card> next = List.of();
  private @Nullable Card top;

  Layout(WhotKernel empty) {
    table = empty;
    hands = new ArrayList<>(Collections.nCopies(empty.seats(), List.of()));
  }

  void top(Card card, @Nullable Shape called) {
    top = card;
    if (card.equals(Card.WHOT)) {
      table.top = called == null ? CompiledRules.OPENING_WHOT : WhotMove.whot(called).id();
      PositionCheck.require(
          called == null || Actions.has(table.house.calls, table.top),
          "the called shape is not in this deck");
    } else {
      PositionCheck.require(called == null, "a shape is called, but the top card is not a Whot");
      table.top = card.id;
    }
  }

  void deal(int number, int leader, int[] totals) {
    if (number > 1 || leader > 0 || Arrays.stream(totals).sum() > 0) {
      ScoreSheet sheet = table.ownSheet();
      sheet.deal = number;
      sheet.first = leader;
      System.arraycopy(totals, 0, sheet.totals, 0, totals.length);
    }
  }

  /** Takes each named card out of the deck, and leaves the rest as the market. */
  void layCards() {
    if (top == null) {
      throw PositionCheck.impossible("it has no top card");
    }
    table.market = table.house.deck;
    fromMarket(List.of(top));
    table.pile = fromMarket(pile);
    for (int seat = 0; seat < table.seats(); seat++) {
      table.hands[seat] = fromMarket(hands.get(seat));
    }
    table.script = Script.of(next, table.market);
    table.derive();
  }

  private long fromMarket(List<Card> cards) {
    long set = CardSet.of(cards, table.market);
    table.market -= set;
    return set;
  }

  /** The table, once it is found possible. A view may hold only a guess at the mover's hand. */
  WhotKernel checked(boolean moverIsShown) {
    table.derive();
    table.ending = table.isOver() ? Scoring.endingShownBy(table) : null;
    PositionCheck.check(table);
    if (table.added != null) {
      table.added.choose();
      PositionCheck.require(
          table.isOver() || !moverIsShown || table.legal() != 0,
          "the added rules leave the mover no move");
    }
    return table;
  }
}
