package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Text;
import games.iroko.core.spi.ViewText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Position text, both ways. In a view, a hand that is hidden is written as its size. */
final class TableText {
  private static final int MOST_DRAWN = 2_000_000_000;

  /** More than any chain of picks can reach, even one that reshuffles feed. */
  static final int MOST_DEBT = 100_000;

  private TableText() {}

  static String write(Table table, IntPredicate shown) {
    List<String> hands = new ArrayList<>();
    for (int seat = 0; seat < table.seats(); seat++) {
      hands.add(
          shown.test(seat)
              ? Text.commas(CardSet.list(table.hands[seat]))
              : Integer.toString(table.handSize(seat)));
    }
    return "hands="
        + String.join("/", hands)
        + " top="
        + top(table)
        + " pile="
        + Text.commas(CardSet.list(table.pile))
        + " turn="
        + Fields.seatText(table.turn)
        + " shape="
        + calledShape(table).map(Shape::toString).orElse("-")
        + " debt="
        + table.debt
        + " called="
        + (table.said ? "yes" : "no")
        + " decking="
        + (table.decking ? "yes" : "no")
        + " drawn="
        + table.drawn
        + " reshuffled="
        + table.reshuffled;
  }

  static Card top(Table table) {
    return Card.ALL.get(Math.min(table.top, Actions.WHOT));
  }

  static Optional<Shape> calledShape(Table table) {
    return WhotMove.ALL.get(table.top).calledShape();
  }

  static Table read(Table empty, Fields fields) {
    return read(empty, fields, seat -> true);
  }

  /** Reads a view into some table that agrees with it. */
  static Table read(Table empty, ViewText view) {
    return read(
        empty, view.fields(), seat -> Hidden.shows(empty, view.forfeiter(), view.seat(), seat));
  }

  private static Table read(Table table, Fields fields, IntPredicate shown) {
    List<String> hands = Text.split(fields.text("hands"), '/');
    Card top = Card.parse(fields.text("top"));
    String pile = fields.text("pile", "-");
    table.turn = fields.seat("turn", 0, table.seats());
    String shape = fields.text("shape", "-");
    table.debt = fields.number("debt", 0, 0, MOST_DEBT);
    table.said = fields.yes("called");
    table.decking = fields.yes("decking");
    table.drawn = fields.number("drawn", 0, 0, MOST_DRAWN);
    table.reshuffled = (short) fields.number("reshuffled", 0, 0, table.house.reshuffles);
    fields.refuseUnread();

    TableCheck.require(
        hands.size() == table.seats(),
        "it has " + hands.size() + " hands, but the rules have players=" + table.seats());
    if (top.equals(Card.WHOT)) {
      table.top = shape.equals("-") ? House.OPENING_WHOT : WhotMove.whot(Shape.parse(shape)).id();
    } else {
      TableCheck.require(shape.equals("-"), "a shape is called, but the top card is not a Whot");
      table.top = top.id;
    }
    table.derive();
    table.market = table.house.deck;
    fromMarket(table, top.toString());
    table.pile = fromMarket(table, pile);
    for (int seat = 0; seat < table.seats(); seat++) {
      table.hands[seat] = shown.test(seat) ? fromMarket(table, hands.get(seat)) : 0;
    }
    fillHidden(table, hands, shown);
    table.derive();
    TableCheck.check(table);
    table.ending = table.isOver() ? Result.endingShownBy(table) : null;
    return table;
  }

  private static void fillHidden(Table table, List<String> hands, IntPredicate shown) {
    if (table.said && !table.isOver() && !shown.test(table.turn)) {
      // Whoever has just said last-card holds a card that can be played, if any is unseen.
      long playable = CardSet.plays(table.market) & table.allowed;
      table.hands[table.turn] =
          playable == 0 ? 0 : CardSet.only(Long.numberOfTrailingZeros(playable));
      table.market -= table.hands[table.turn];
    }
    for (int seat = 0; seat < table.seats(); seat++) {
      if (!shown.test(seat)) {
        int most = CardSet.size(table.market) + table.handSize(seat);
        Hidden.fill(
            table,
            seat,
            (int)
                Text.number(
                    "the size of seat " + seat + "'s hidden hand", hands.get(seat), 1, most),
            bound -> 0);
      }
    }
  }

  private static long fromMarket(Table table, String cards) {
    long set = cards(cards, table.market);
    table.market -= set;
    return set;
  }

  /** Reads cards with commas between them, or {@code -}, each of which must be available. */
  static long cards(String text, long available) {
    long set = 0;
    for (String word : text.equals("-") ? List.<String>of() : Text.split(text, ',')) {
      Card card = Card.parse(word);
      if (!CardSet.has(available - set, card.id)) {
        throw new BadInputException("there are more copies of " + card + " than the deck holds");
      }
      set += CardSet.only(card.id);
    }
    return set;
  }
}
