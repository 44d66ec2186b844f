package games.iroko.whot;

import games.iroko.core.Outcome;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Text;
import games.iroko.core.spi.ViewText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** Position text, both ways. In a view, a hand that is hidden is written as its size. */
final class PositionText {

  /** More than any chain of picks can reach, even one that reshuffles feed. */
  static final int MOST_DEBT = 100_000;

  /** More than any total, or any number of deals, can reach. */
  static final int MOST_TOTAL = 100_000;

  private PositionText() {}

  static String write(WhotKernel table) {
    boolean unclear = table.ending == Ending.OUT && table.market == 0;
    return write(table, seat -> true, unclear);
  }

  static String writeView(WhotKernel table, IntPredicate shown) {
    boolean unclear = table.isOver() && table.ending != Scoring.endingShownBy(table);
    return write(table, shown, unclear);
  }

  private static String write(WhotKernel table, IntPredicate shown, boolean withEnding) {
    // A joiner, since JavaScript adds its own texts far faster than it copies characters.
    StringJoiner text = new StringJoiner("");
    for (int seat = 0; seat < table.seats(); seat++) {
      text.add(seat == 0 ? "hands=" : "/");
      if (shown.test(seat)) {
        CardSet.write(table.hands[seat], text);
      } else {
        text.add(Text.of(table.handSize(seat)));
      }
    }
    CardSet.write(table.pile, text.add(" top=").add(top(table).toString()).add(" pile="));
    text.add(" turn=").add(Fields.seatText(table.turn));
    text.add(" shape=").add(calledShape(table).map(Shape::toString).orElse("-"));
    addFlags(table, 1, text.add(" debt=").add(Text.of(table.debt)));
    text.add(" drawn=")
        .add(Text.of(table.drawn))
        .add(" reshuffled=")
        .add(Text.of(table.reshuffled));
    addFlags(table, 2, text);
    addLaterKeys(table, text);
    addFlags(table, 3, text);
    for (int i = 0; i < table.notes().length; i++) {
      if (table.notes()[i] != 0) {
        text.add(" " + table.house.added.notes[i] + "=" + table.notes()[i]);
      }
    }
    return (withEnding ? text.add(" ending=").add(table.ending()) : text).toString();
  }

  /** The flags that came with a format. Those after format 1 are written only while raised. */
  private static void addFlags(WhotKernel table, int format, StringJoiner text) {
    for (int at = 0; at < Flag.ALL.size() && (format == 1 || table.flags != 0); at++) {
      Flag flag = Flag.ALL.get(at);
      if (flag.format == format && (format == 1 || table.has(flag.bit))) {
        text.add(" ").add(flag.key).add(table.has(flag.bit) ? "=yes" : "=no");
      }
    }
  }

  /** The keys of format 2. Each is left out at its default, so older games keep their text. */
  private static void addLaterKeys(WhotKernel table, StringJoiner text) {
    ScoreSheet sheet = table.sheet;
    if (table.script != null) {
      text.add(" next=").add(Text.commas(Script.list(table.script)));
    }
    boolean hasTotals = false;
    for (int seat = 0; seat < table.seats(); seat++) {
      hasTotals |= sheet.totals[seat] != 0;
      if (table.ring != TurnOrder.everyone(table.seats())) {
        text.add(seat == 0 ? " places=" : ",")
            .add(table.plays(seat) ? "-" : Text.of(sheet.places[seat]));
      }
    }
    for (int seat = 0; hasTotals && seat < table.seats(); seat++) {
      text.add(seat == 0 ? " totals=" : ",").add(Text.of(sheet.totals[seat]));
    }
    if (sheet.deal != 1) {
      text.add(" deal=").add(Text.of(sheet.deal));
    }
    if (sheet.first != 0) {
      text.add(" first=").add(Text.of(sheet.first));
    }
  }

  static Card top(Deal table) {
    return Card.ALL.get(Math.min(table.top, Actions.WHOT));
  }

  static Optional<Shape> calledShape(WhotKernel table) {
    return WhotMove.ALL.get(table.top).calledShape();
  }

  static WhotKernel read(WhotKernel empty, Fields fields) {
    Layout layout = new Layout(empty);
    layout.next = cards(fields.text("next", "-"));
    String ending = empty.house.hasAdded ? fields.text("ending", "-") : "-";
    return ended(read(layout, fields, seat -> true), ending);
  }

  /** Reads a view into some table that agrees with it. */
  static WhotKernel read(WhotKernel empty, ViewText view) {
    String ending = view.fields().text("ending", "-");
    WhotKernel table =
        read(
            new Layout(empty),
            view.fields(),
            seat -> Hidden.shows(empty, view.forfeiter(), view.seat(), seat));
    return ended(table, ending);
  }

  /** The table with an ending that its cards cannot show, or {@code -}. */
  private static WhotKernel ended(WhotKernel table, String ending) {
    if (ending.equals(Ending.OUT.reason) && table.house.hasAdded && table.market == 0) {
      table.ending = Ending.OUT;
    } else if (!ending.equals("-")) {
      PositionCheck.require(
          ending.equals(Outcome.FORFEIT) && PositionCheck.canHaveEndedByLeaving(table),
          "ending=" + ending + " does not fit these places");
      table.ending = Ending.FORFEIT;
    }
    return table;
  }

  private static WhotKernel read(Layout layout, Fields fields, IntPredicate shown) {
    WhotKernel table = layout.table;
    List<String> hands = Text.split(fields.text("hands"), '/');
    Card top = Card.parse(fields.text("top"));
    layout.pile = cards(fields.text("pile", "-"));
    table.turn = fields.seat("turn", 0, table.seats());
    String shape = fields.text("shape", "-");
    table.debt = fields.number("debt", 0, 0, MOST_DEBT);
    for (Flag flag : Flag.ALL) {
      table.set(flag.bit, fields.yes(flag.key));
    }
    table.drawn = fields.number("drawn", 0, 0, Integer.MAX_VALUE);
    table.reshuffled = (short) fields.number("reshuffled", 0, 0, table.house.reshuffles);

    readSheet(layout, fields);
    for (int i = 0; i < table.notes().length; i++) {
      Note note = table.house.added.notes[i];
      table.notes()[i] = fields.number(note.key, 0, 0, note.highest);
    }
    fields.refuseUnread();

    PositionCheck.require(
        hands.size() == table.seats(),
        "it has " + hands.size() + " hands, but the rules have players=" + table.seats());
    layout.top(top, shape.equals("-") ? null : Shape.parse(shape));
    for (int seat = 0; seat < table.seats(); seat++) {
      layout.hands.set(seat, shown.test(seat) ? cards(hands.get(seat)) : List.of());
    }
    layout.layCards();
    fillHidden(table, hands, shown);
    return layout.checked(table.isOver() || shown.test(table.turn));
  }

  private static void readSheet(Layout layout, Fields fields) {
    int seats = layout.table.seats();
    List<String> places =
        Text.split(fields.text("places", Text.commas(Collections.nCopies(seats, "-"))), ',');
    PositionCheck.require(
        places.size() == seats || places.equals(List.of("-")),
        "places needs a place or - for each of " + seats + " seats, not " + places.size());
    for (int seat = 0; seat < places.size(); seat++) {
      if (!places.get(seat).equals("-")) {
        layout.table.place(seat, (int) Checks.number("each of places", places.get(seat), 1, seats));
      }
    }
    int[] totals = fields.numbers("totals", Text.commas(Collections.nCopies(seats, 0)), MOST_TOTAL);
    layout.deal(
        fields.number("deal", 1, 1, MOST_TOTAL), fields.number("first", 0, 0, seats - 1), totals);
  }

  private static void fillHidden(WhotKernel table, List<String> hands, IntPredicate shown) {
    if (table.has(Deal.SAID) && !table.isOver() && !shown.test(table.turn)) {
      // Whoever has just said last-card holds a card that can be played, if any is unseen.
      long playable = CardSet.plays(table.market) & table.allowed;
      table.hands[table.turn] =
          playable == 0 ? 0 : CardSet.only(Long.numberOfTrailingZeros(playable));
      table.market -= table.hands[table.turn];
    }
    for (int seat = 0; seat < table.seats(); seat++) {
      if (!shown.test(seat)) {
        int most = CardSet.size(table.market) + table.handSize(seat);
        String what = "the size of seat " + seat + "'s hidden hand";
        Hidden.fill(table, seat, (int) Checks.number(what, hands.get(seat), 1, most), bound -> 0);
      }
    }
  }

  /** Reads cards with commas between them, or {@code -}. */
  static List<Card> cards(String text) {
    List<Card> cards = new ArrayList<>();
    for (String word : text.equals("-") ? List.<String>of() : Text.split(text, ',')) {
      cards.add(Card.parse(word));
    }
    return cards;
  }
}
