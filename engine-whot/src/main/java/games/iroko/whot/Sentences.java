package games.iroko.whot;

import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Events in English. Each sentence fits "You" as well as a name. */
final class Sentences {
  /** More cards than these are counted, and not named, in a spoken sentence. */
  private static final int MOST_SPOKEN = 3;

  private Sentences() {}

  /** The event's sentence, with its cards as {@link #typed} or {@link #spoken} names them. */
  static String of(
      WhotEvent event, IntFunction<String> names, Function<List<Card>, String> naming) {
    String who =
        event.seat() >= 0
            ? names.apply(event.seat())
            : listed(Data.bySeat(event.seats().size(), at -> names.apply(event.seats().get(at))));
    String cards = event.cards().isEmpty() ? many(event.count()) : naming.apply(event.cards());
    String pattern = event.pattern();
    StringBuilder sentence = new StringBuilder();
    int at = 0;
    for (int open = pattern.indexOf('{');
        open >= 0 && pattern.indexOf('}', open) > 0;
        open = pattern.indexOf('{', at)) {
      int close = pattern.indexOf('}', open);
      sentence
          .append(pattern, at, open)
          .append(fill(pattern.substring(open + 1, close), event, who, cards));
      at = close + 1;
    }
    return sentence.append(pattern, at, pattern.length()).toString();
  }

  private static String fill(String gap, WhotEvent event, String who, String cards) {
    int count = event.count();
    return switch (gap) {
      case "who", "seats" -> who;
      case "move" -> event.move().orElse("").replace('-', ' ');
      case "count" -> Integer.toString(count);
      case "many" -> many(count);
      case "cards" -> cards;
      case "shape" -> event.shape().get().plural;
      case "place" -> ordinal(event.place());
      case "offence" -> offence(event);
      case "warning" -> warning(event);
      case "result" ->
          event.seat() < 0 && event.seats().isEmpty()
              ? "The game is over, and first place is shared"
              : who + " won the game";
      case "hand" ->
          (count == 0 ? "an empty hand" : cards + ", counting " + count)
              + (event.total() == count ? "" : ", for a total of " + event.total());
      default -> "{" + gap + "}";
    };
  }

  private static String many(int count) {
    return count == 1 ? "a card" : count + " cards";
  }

  static String typed(List<Card> cards) {
    return Text.join(", ", cards);
  }

  static String spoken(List<Card> cards) {
    if (cards.size() > MOST_SPOKEN) {
      return many(cards.size());
    }
    return listed(
        Data.bySeat(
            cards.size(),
            at -> (cards.get(at).equals(Card.WHOT) ? "a " : "the ") + cards.get(at).label()));
  }

  private static String listed(List<String> words) {
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  private static String offence(WhotEvent event) {
    if (!event.cause().isPresent()) {
      return "broke a rule";
    }
    return event.cause().orElse(null) == WhotEvent.Cause.CANNOT_FINISH
        ? "cannot go out on that card"
        : "did not say " + warning(event);
  }

  private static String warning(WhotEvent event) {
    return event.cause().orElse(null) == WhotEvent.Cause.SEMI_LAST_CARD
        ? "semi last card"
        : "last card";
  }

  private static String ordinal(int place) {
    return place + (place == 1 ? "st" : place == 2 ? "nd" : place == 3 ? "rd" : "th");
  }
}
