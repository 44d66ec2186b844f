package games.iroko.whot.ai;

import games.iroko.core.Message;
import games.iroko.whot.Card;
import games.iroko.whot.Command;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.List;

/** What can be said for a move in plain words, from what its player knows. */
final class Reasons {
  private Reasons() {}

  static List<Message> of(WhotRules rules, WhotSimulator game, WhotMove move) {
    if (!move.card().isPresent()) {
      return List.of(withoutCard(game, move));
    }
    Card card = move.card().get();
    List<Message> reasons = new ArrayList<>();
    if (game.handSize(game.turn()) == 1) {
      return List.of(Message.of("last-in-hand", "is the last card"));
    }
    rules
        .commandOf(card)
        .ifPresent(
            command -> reasons.add(Message.of("command", words(command), "command", command)));
    if (CardMasks.in(game.cardsThatRepeatTurn(), move.id()) != 0) {
      reasons.add(Message.of("plays-again", "plays again"));
    }
    reasons.add(
        Message.of(
            "sheds",
            "sheds " + card.points() + (card.points() == 1 ? " point" : " points"),
            "points",
            card.points()));
    int follow =
        Long.bitCount(
            game.hand(game.turn())
                & game.playableAfter(move.id())
                & WhotSimulator.ORDINARY
                & ~(1L << move.id()));
    reasons.add(
        Message.of(
            "keeps",
            follow == 0
                ? "keeps nothing that matches it"
                : "keeps "
                    + follow
                    + (follow == 1 ? " card that matches it" : " cards that match it"),
            "cards",
            follow));
    return reasons;
  }

  private static Message withoutCard(WhotSimulator game, WhotMove move) {
    if (move.equals(WhotMove.DRAW)) {
      int cards = Math.max(1, game.debt());
      return Message.of(
          "draws", cards == 1 ? "takes a card" : "takes " + cards + " cards", "cards", cards);
    }
    return move.equals(WhotMove.PASS)
        ? Message.of("ends-turn", "ends the turn")
        : Message.of("avoids-penalty", "avoids a penalty");
  }

  static String words(Command command) {
    return command.toString().replace('-', ' ');
  }
}
