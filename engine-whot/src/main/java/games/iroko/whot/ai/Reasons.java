package games.iroko.whot.ai;

import games.iroko.core.Message;
import games.iroko.whot.Card;
import games.iroko.whot.Command;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
    if (cancelsDebt(game, move)) {
      int debt = game.debt();
      reasons.add(Message.of("cancels", "cancels a debt of " + debt, "cards", debt));
    } else {
      reasons.addAll(effects(rules.commandOf(card), game, move.id()));
    }
    reasons.add(
        Message.of(
            "sheds",
            "sheds " + card.points() + (card.points() == 1 ? " point" : " points"),
            "points",
            card.points()));
    reasons.add(followUp(game, move.id()));
    return reasons;
  }

  /** Which defence holds depends on the top card, so the kernel is asked. */
  private static boolean cancelsDebt(WhotSimulator game, WhotMove move) {
    if (game.debt() == 0) {
      return false;
    }
    WhotSimulator after = game.copy();
    after.apply(move.id());
    return after.debt() == 0;
  }

  /** A card's command, and what that does to the turn under these rules and at this table. */
  private static List<Message> effects(Optional<Command> command, WhotSimulator game, int action) {
    List<Message> effects = new ArrayList<>();
    command
        .filter(borne -> borne != Command.REVERSE)
        .ifPresent(borne -> effects.add(Message.of("command", words(borne), "command", borne)));
    // With two players, a turned direction leads to the same seat, and is not worth a word.
    if (game.nextSeatAfter(action) != game.nextSeatAfter(WhotMove.DRAW.id())) {
      effects.add(Message.of("turns-direction", "turns the direction of play"));
    }
    if (CardMasks.in(game.cardsThatRepeatTurn(), action) != 0) {
      effects.add(Message.of("plays-again", "plays again"));
    } else if (CardMasks.in(game.cardsThatSkip(), action) != 0) {
      effects.add(Message.of("skips", "skips the next player"));
    }
    return effects;
  }

  private static Message followUp(WhotSimulator game, int action) {
    long fitting = game.playableAfter(action) & WhotSimulator.ORDINARY;
    if (fitting != (game.playableOn(action, false) & WhotSimulator.ORDINARY)) {
      return Message.of("frees", "lets any card follow");
    }
    int cards = Long.bitCount(game.hand(game.turn()) & fitting & ~(1L << action));
    String kept =
        cards == 0
            ? "nothing that matches"
            : cards + (cards == 1 ? " card that matches" : " cards that match");
    return Message.of("keeps", "keeps " + kept + " it", "cards", cards);
  }

  private static Message withoutCard(WhotSimulator game, WhotMove move) {
    if (move.equals(WhotMove.DRAW)) {
      int cards = Math.max(1, game.debt());
      return Message.of(
          "draws", cards == 1 ? "takes a card" : "takes " + cards + " cards", "cards", cards);
    }
    if (move.id() > WhotMove.PASS.id()) {
      return Message.of("added-move", "is allowed by a house rule");
    }
    return move.equals(WhotMove.PASS)
        ? Message.of("ends-turn", "ends the turn")
        : Message.of("avoids-penalty", "avoids a penalty");
  }

  static String words(Command command) {
    return command.toString().replace('-', ' ');
  }
}
