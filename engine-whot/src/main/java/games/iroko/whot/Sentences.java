package games.iroko.whot;

import games.iroko.core.spi.Text;

/** Events in English. Each sentence fits "You" as well as a name. */
final class Sentences {
  private Sentences() {}

  static String of(WhotEvent event, String who) {
    String pattern = event.kind().sentence;
    StringBuilder sentence = new StringBuilder();
    int at = 0;
    for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', at)) {
      int close = pattern.indexOf('}', open);
      sentence
          .append(pattern, at, open)
          .append(fill(pattern.substring(open + 1, close), event, who));
      at = close + 1;
    }
    return sentence.append(pattern, at, pattern.length()).toString();
  }

  private static String fill(String gap, WhotEvent event, String who) {
    int count = event.count();
    return switch (gap) {
      case "who" -> who;
      case "count" -> Integer.toString(count);
      case "many" -> many(count);
      case "cards" -> cards(event);
      case "shape" -> event.shape().get().plural;
      case "place" -> ordinal(event.place());
      case "offence" -> offence(event);
      case "warning" -> warning(event);
      case "result" ->
          event.seat() < 0 ? "The game is over, and first place is shared" : who + " won the game";
      case "hand" ->
          (count == 0 ? "an empty hand" : cards(event) + ", counting " + count)
              + (event.total() == count ? "" : ", for a total of " + event.total());
      default -> throw new IllegalStateException("no sentence has the gap " + gap);
    };
  }

  private static String many(int count) {
    return count == 1 ? "a card" : count + " cards";
  }

  private static String cards(WhotEvent event) {
    return event.cards().isEmpty() ? many(event.count()) : Text.join(", ", event.cards());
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
