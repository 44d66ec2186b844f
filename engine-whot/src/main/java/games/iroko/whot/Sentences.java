package games.iroko.whot;

import games.iroko.core.spi.EventFrame;
import games.iroko.core.spi.Text;

/** Events in English. Each sentence fits "You" as well as a name. */
final class Sentences {
  private Sentences() {}

  static String of(WhotEvent event, String who) {
    int count = event.count();
    String many = count == 1 ? "a card" : count + " cards";
    String what = event.cards().isEmpty() ? many : Text.join(", ", event.cards());
    return switch (event.kind()) {
      case PLAY -> who + " played " + what + ".";
      case CALL -> who + " called " + event.shape().get().plural + ".";
      case DRAW -> who + " drew " + what + ".";
      case PAY -> who + " picked " + what + ".";
      case TAKE -> who + " took " + what + ".";
      case DEBT -> who + " must pick " + count + ".";
      case BLOCK -> who + " wiped out a debt of " + count + ".";
      case HOLD_ON -> "Hold on! " + who + " will play again.";
      case SUSPENSION -> who + " will miss a turn.";
      case GENERAL_MARKET -> "General market! " + who + " sent everyone else to draw.";
      case PENALTY -> who + offence(event) + ", and must take " + many + ".";
      case LAST_CARD -> who + " said \"" + warning(event) + "\".";
      case PASS -> who + " passed.";
      case RESHUFFLE -> "The market ran out, and the pile refilled it with " + many + ".";
      case COUNT -> "The market is dry, so the hands are counted.";
      case FORFEIT -> who + " gave up the game.";
      case END ->
          event.seat() < 0
              ? "The game is over, and first place is shared."
              : who + " won the game.";
      case LEAVE -> who + " left" + inPlace(event);
      case GO_OUT -> who + " went out" + inPlace(event);
      case DEAL_END -> "Deal " + count + " is over.";
      case SHOW ->
          who
              + " showed "
              + (count == 0 ? "an empty hand" : what + ", counting " + count)
              + (event.total() == count ? "." : ", for a total of " + event.total() + ".");
      case KNOCK_OUT -> who + " got knocked out" + inPlace(event);
      case NEW_DEAL -> "Deal " + count + " begins. " + who + " will lead.";
      case DEALT -> who + " got " + what + ".";
      case UNKNOWN -> EventFrame.UNKNOWN_SENTENCE;
      case TURN_UP -> "The card turned up is " + what + ".";
    };
  }

  private static String offence(WhotEvent event) {
    if (!event.cause().isPresent()) {
      return " broke a rule";
    }
    return event.cause().orElse(null) == WhotEvent.Cause.CANNOT_FINISH
        ? " cannot go out on that card"
        : " did not say " + warning(event);
  }

  private static String warning(WhotEvent event) {
    return event.cause().orElse(null) == WhotEvent.Cause.SEMI_LAST_CARD
        ? "semi last card"
        : "last card";
  }

  private static String inPlace(WhotEvent event) {
    int place = event.place();
    return ", in "
        + place
        + (place == 1 ? "st" : place == 2 ? "nd" : place == 3 ? "rd" : "th")
        + " place.";
  }
}
