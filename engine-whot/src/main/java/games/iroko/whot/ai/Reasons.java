package games.iroko.whot.ai;

import games.iroko.core.Message;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Text;
import games.iroko.whot.Card;
import games.iroko.whot.Command;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What can be said for a move in plain words, from what its player knows. */
final class Reasons {
  private static final Message RUNS_OUT =
      Message.of("runs-out", "It empties the hand in this turn.");

  /** Of the cards that a draw keeps, no more are named. */
  private static final int MOST_NAMED = 3;

  private Reasons() {}

  /** The decision with each candidate's reasons, and a note if it draws by choice. */
  static Decision added(Whot game, WhotSimulator board, Decision decision) {
    Decision explained =
        decision.withCandidates(
            Lists.map(
                decision.candidates(),
                each -> each.withReasons(of(game, board, (WhotMove) each.move()))));
    if (decision.note().isPresent() || !decision.move().equals(WhotMove.DRAW)) {
      return explained;
    }
    List<Message> reasons = of(game, board, WhotMove.DRAW);
    return reasons.size() == 1
        ? explained
        : explained.withNote(
            Message.of(
                "draws-by-choice",
                "Drawing looked better than playing: it " + reasons.get(1) + ".",
                "reasons",
                Lists.map(reasons, Message::data)));
  }

  /** A decision that lists the legal moves, and weighed none. */
  static Decision unscored(Whot game, WhotSimulator board, int action) {
    return Decision.of(game.moves().get(action))
        .withScale(Scale.NONE)
        .withCandidates(
            Lists.map(
                Bits.select(board.legal(), game.moves()),
                move -> Decision.Candidate.of(move, 0).withReasons(of(game, board, move))));
  }

  /** The decision for a move that {@link Sure#runOut} found. */
  static Decision runningOut(Whot game, WhotSimulator board, int action) {
    return unscored(game, board, action).withNote(RUNS_OUT);
  }

  static List<Message> of(Whot whot, WhotSimulator game, WhotMove move) {
    if (!move.card().isPresent()) {
      long fitting = game.legal() & (WhotSimulator.ORDINARY | WhotSimulator.WHOTS);
      return move.equals(WhotMove.DRAW) && fitting != 0
          ? List.of(withoutCard(game, move), kept(whot, fitting))
          : List.of(withoutCard(game, move));
    }
    Card card = move.card().get();
    List<Message> reasons = new ArrayList<>();
    if (game.handSize(game.turn()) == 1) {
      return List.of(
          Sure.wentOut(game, Sure.after(game, move.id()))
              ? Message.of("last-in-hand", "is the last card")
              : Message.of(
                  "cannot-go-out", "does not win, as the rules forbid going out this way"));
    }
    if (cancelsDebt(game, move)) {
      int debt = game.debt();
      reasons.add(Message.of("cancels", "cancels a debt of " + debt, "cards", debt));
    } else {
      reasons.addAll(effects(whot.rules().commandOf(card), game, move.id()));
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
    return game.debt() > 0 && Sure.after(game, move.id()).debt() == 0;
  }

  /** What a draw by choice holds back. Commands and Whots come first: a run is made of them. */
  private static Message kept(Whot whot, long fitting) {
    List<Card> cards = new ArrayList<>();
    for (WhotMove move : Bits.select(fitting, whot.moves())) {
      Card card = move.card().get();
      if (!cards.contains(card)) {
        boolean special = card.equals(Card.WHOT) || whot.rules().commandOf(card).isPresent();
        cards.add(special ? 0 : cards.size(), card);
      }
    }
    List<String> names =
        Lists.map(
            cards.subList(0, Math.min(MOST_NAMED, cards.size())),
            card -> card.equals(Card.WHOT) ? "a Whot" : card.toString());

    return Message.of(
        "holds-back",
        "keeps "
            + Text.join(", ", names)
            + (cards.size() > MOST_NAMED ? " and more" : "")
            + " until several cards can be played in a row",
        "cards",
        Lists.map(cards, Card::toString));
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
