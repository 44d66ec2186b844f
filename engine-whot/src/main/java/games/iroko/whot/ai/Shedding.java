package games.iroko.whot.ai;

import games.iroko.core.Chance;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Decision;
import games.iroko.whot.Card;
import games.iroko.whot.Command;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import org.jspecify.annotations.Nullable;

/**
 * The policy of {@code strong}, and of {@code expert}'s playouts. Unlike {@link Preference} it
 * looks at the hand that a card leaves behind, and at what the card would count if the deal ended
 * soon.
 */
final class Shedding extends CardPolicy {
  /** The kinds of card, each with a row of {@link Weights}. */
  private enum Kind {
    PLAIN,
    AGAIN,
    SUSPENSION,
    MARKET,
    PICK_TWO,
    PICK_THREE,
    WHOT
  }

  private final WhotRules rules;
  private final boolean countsEveryDeal;

  /**
   * By action: its row, its points, the ordinary cards that can follow it, and those of its number.
   */
  private final int[] rows = new int[Long.SIZE];

  private final int[] points = new int[Long.SIZE];
  private final long[] follows = new long[Long.SIZE];
  private final long[] twins = new long[Long.SIZE];

  Shedding(Whot game) {
    rules = game.rules();
    countsEveryDeal =
        rules.mode() == WhotRules.Mode.KNOCK_OUT || rules.mode() == WhotRules.Mode.POINTS;
    WhotSimulator table = game.start(Chance.seeded(0)).simulator();
    for (WhotMove move : game.moves().subList(0, WhotMove.DRAW.id())) {
      int action = move.id();
      Card card = move.card().get();
      boolean again = CardMasks.in(table.cardsThatRepeatTurn(), action) != 0;
      boolean skips = CardMasks.in(table.cardsThatSkip(), action) != 0;
      Kind kind =
          card.equals(Card.WHOT)
              ? Kind.WHOT
              : rules
                  .commandOf(card)
                  .map(command -> kind(command, again, skips))
                  .orElse(Kind.PLAIN);
      rows[action] = Weights.SHARED + kind.ordinal() * Weights.TERMS;
      points[action] = card.points();
      long others = table.deck() & WhotSimulator.ORDINARY & ~(1L << action);
      follows[action] = table.playableAfter(action) & others;
      twins[action] = table.playableOn(action, false) & others & ~CardMasks.shapeAfter(action);
    }
  }

  /** A command with no row of its own takes the row of the one that does the same to the turn. */
  private static Kind kind(Command command, boolean repeatsTurn, boolean skips) {
    return switch (command) {
      case GENERAL_MARKET -> repeatsTurn ? Kind.MARKET : Kind.PLAIN;
      case PICK_TWO -> Kind.PICK_TWO;
      case PICK_THREE -> Kind.PICK_THREE;
      default -> skips ? Kind.SUSPENSION : repeatsTurn ? Kind.AGAIN : Kind.PLAIN;
    };
  }

  @Override
  public int score(Simulator simulator, int action) {
    WhotSimulator game = (WhotSimulator) simulator;
    return weigh(game, action, weightsFor(game), null);
  }

  int[] weightsFor(WhotSimulator game) {
    return Integer.bitCount(game.playing()) == 2
        ? Weights.DUEL
        : countsEveryDeal ? Weights.NOT_LAST : Weights.CROWD;
  }

  /** The weighted sum of a card's terms. For fitting, it also writes each at its weight's index. */
  int weigh(WhotSimulator game, int action, int[] weights, int @Nullable [] terms) {
    long hand = game.hand(game.turn());
    long next = hand & follows[action];
    long answers = follows[action] & ~hand & ~game.pile(); // What another hand may hold.
    int row = rows[action];
    int dryness = Math.max(0, 24 - game.supply()) >> 2;
    int nextHand = nextHandSize(game, action);
    int count = points[action];
    return term(weights, terms, 0, count)
        + term(weights, terms, 1, (count * dryness) >> 2)
        + term(weights, terms, 2, (count * Math.max(0, 4 - nextHand)) >> 1)
        + term(weights, terms, row, 1)
        + term(weights, terms, row + 1, any(next))
        + term(weights, terms, row + 2, Long.bitCount(next & ~twins[action]))
        + term(weights, terms, row + 3, Long.bitCount(hand & twins[action]))
        + term(weights, terms, row + 4, any(next & game.cardsThatRepeatTurn()))
        + term(weights, terms, row + 5, any(hand & WhotSimulator.WHOTS))
        + term(weights, terms, row + 6, Math.min(nextHand, 4))
        + term(weights, terms, row + 7, Math.min(game.handSize(game.turn()), 5))
        + term(
            weights, terms, row + 8, CardMasks.in(CardMasks.shapeAfter(game.topAction()), action))
        + term(weights, terms, row + 9, Long.bitCount(answers) >> 1)
        + term(weights, terms, row + 10, dryness)
        + term(weights, terms, row + 11, Long.bitCount(answers & twins[action]));
  }

  private static int term(int[] weights, int @Nullable [] terms, int index, int value) {
    if (terms != null) {
      terms[index] = value;
    }
    return weights[index] * value;
  }

  private static int any(long cards) {
    return (int) (-cards >>> 63);
  }

  @Override
  public Decision.Candidate explain(Simulator game, Move move) {
    return super.explain(game, move)
        .withReasons(Reasons.of(rules, (WhotSimulator) game, (WhotMove) move));
  }
}
