package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.EventFrame;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.StringJoiner;

/** The text of an event, both ways. */
final class EventText {
  private static final long ANY_DECK = CardSet.of(-1, Options.MOST_WHOTS);

  private EventText() {}

  static String fields(WhotEvent.Parts event) {
    StringJoiner text = new StringJoiner("");
    add(text, " seat=", event.seat, -1);
    add(text, " count=", event.count, 0);
    if (event.cards != 0) {
      CardSet.write(event.cards, text.add(" cards="));
    }
    if (event.shape != null) {
      text.add(" shape=").add(event.shape.toString());
    }
    add(text, " place=", event.place, 0);
    add(text, " total=", event.total, 0);
    return text.add(event.seats.isEmpty() ? "" : " seats=" + Text.commas(event.seats))
        .add(event.kind == WhotEvent.Kind.SAY ? " move=" + event.word : "")
        .add(event.sentence == null ? "" : " rule=" + event.word + " code=" + event.sentence.code())
        .add(
            event.cause == null || event.cause == causeInFormat1(event)
                ? ""
                : " cause=" + Text.word(event.cause))
        .toString();
  }

  private static void add(StringJoiner text, String key, int value, int none) {
    if (value != none) {
      text.add(key).add(Text.of(value));
    }
  }

  /** Format 1 names no cause, since its kind and count allow only one. */
  private static WhotEvent.Cause causeInFormat1(WhotEvent.Parts event) {
    return event.count == 1 ? WhotEvent.Cause.CANNOT_FINISH : WhotEvent.Cause.LAST_CARD;
  }

  static WhotEvent read(String text, CompiledRules house) {
    int seats = house.players;
    EventFrame frame = EventFrame.parse(text);
    Fields fields = frame.fields();
    WhotEvent.Kind kind = frame.kind(WhotEvent.Kind.values(), WhotEvent.Kind.UNKNOWN);
    int seat =
        switch (kind) {
          case RESHUFFLE, COUNT, END, DEAL_END, TURN_UP, SWAP_HANDS, UNKNOWN ->
              fields.seat("seat", -1, seats);
          default -> required(fields, "seat", 0, seats - 1);
        };
    WhotEvent.Parts event = new WhotEvent.Parts(kind, seat);
    switch (kind) {
      case PLAY, TURN_UP -> event.cards = CardSet.only(Card.parse(fields.text("cards")).id);
      case CALL -> event.shape = Shape.parse(fields.text("shape"));
      case DRAW, PAY, TAKE, RESHUFFLE, DEALT, RECEIVE -> readCards(event, fields);
      case SAY -> event.word = house.added.parse(fields.text("move")).toString();
      case ANNOUNCE -> readAnnouncement(event, fields, house.added);
      case SWAP_HANDS -> event.seats = seats(fields.text("seats"), 2, seats);
      case END ->
          event.seats =
              fields.text("seats", "").isEmpty()
                  ? List.of()
                  : seats(fields.text("seats"), seats, seats);
      case DEBT, BLOCK, PENALTY, DEAL_END, NEW_DEAL, LEAVE -> event.count = count(fields);
      case SHOW -> readShown(event, fields);
      default -> {}
    }
    switch (kind) {
      case LEAVE, GO_OUT, KNOCK_OUT -> event.place = required(fields, "place", 1, seats);
      case PENALTY, LAST_CARD ->
          event.cause =
              fields.text("cause", "").isEmpty()
                  ? causeInFormat1(event)
                  : frame.constant("cause", WhotEvent.Cause.values()).orElse(null);
      default -> {}
    }
    event.unknown = frame.unknown();
    return new WhotEvent(event);
  }

  private static int required(Fields fields, String key, int min, int max) {
    return (int) Checks.number(key, fields.text(key), min, max);
  }

  private static List<Integer> seats(String text, int most, int players) {
    List<String> words = Text.split(text, ',');
    Checks.within("the number of seats", words.size(), 2, most);
    return Data.bySeat(
        words.size(), at -> (int) Checks.number("each of seats", words.get(at), 0, players - 1));
  }

  private static void readAnnouncement(WhotEvent.Parts event, Fields fields, AddedRules added) {
    event.count = fields.number("count", 0, 0, Integer.MAX_VALUE);
    event.word = Text.printable(fields.text("rule"));
    event.sentence = added.sentence(event.word, Text.printable(fields.text("code")));
  }

  private static int count(Fields fields) {
    return required(fields, "count", 1, PositionText.MOST_DEBT);
  }

  private static long cards(Fields fields) {
    return CardSet.of(PositionText.cards(fields.text("cards", "-")), ANY_DECK);
  }

  private static void readCards(WhotEvent.Parts event, Fields fields) {
    event.count = count(fields);
    event.cards = cards(fields);
    requireFit(event, event.cards == 0 || CardSet.size(event.cards) == event.count);
  }

  private static void readShown(WhotEvent.Parts event, Fields fields) {
    event.count = fields.number("count", 0, 0, PositionText.MOST_TOTAL);
    event.cards = cards(fields);
    event.total = fields.number("total", event.count, event.count, PositionText.MOST_TOTAL);
    requireFit(event, CardSet.points(event.cards) == event.count);
  }

  private static void requireFit(WhotEvent.Parts event, boolean fits) {
    if (!fits) {
      throw new BadInputException(
          "count=" + event.count + " does not fit the cards that are named");
    }
  }
}
