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

  private static final int DRIEST = 6;

  /** Hands of these sizes and larger count alike: the next player's, and the mover's own. */
  private static final int MANY_NEXT = 4;

  private static final int MANY_OWN = 5;

  /** One set of weights, with its sums for every card in each of the few cases that there are. */
  private static final class Sums {
    final int[] weights;
    final int[] table = new int[ofTable(DRIEST + 1, 0)];
    final int[] hand = new int[ofHand(MANY_OWN + 1, 0)];

    Sums(Shedding policy, int[] weights) {
      this.weights = weights;
      for (int action = 0; action < WhotMove.DRAW.id(); action++) {
        for (int dryness = 0; dryness <= DRIEST; dryness++) {
          for (int next = 0; next <= MANY_NEXT; next++) {
            table[ofTable(dryness, next) + action] =
                policy.forTable(action, dryness, next, weights, null);
          }
        }
        for (int own = 0; own <= MANY_OWN; own++) {
          for (int whot = 0; whot <= 1; whot++) {
            hand[ofHand(own, whot) + action] = policy.forHand(action, own, whot, weights, null);
          }
        }
      }
    }

    static int ofTable(int dryness, int nextSize) {
      return Long.SIZE * (dryness * (MANY_NEXT + 1) + nextSize);
    }

    static int ofHand(int ownSize, int anyWhot) {
      return Long.SIZE * (2 * ownSize + anyWhot);
    }
  }

  private final Whot whot;
  private final Sums duel;
  private final Sums crowd;

  /**
   * By action: its row, its points, the ordinary cards that can follow it, and those of its number.
   */
  private final int[] rows = new int[Long.SIZE];

  private final int[] points = new int[Long.SIZE];
  private final long[] follows = new long[Long.SIZE];
  private final long[] twins = new long[Long.SIZE];

  Shedding(Whot game) {
    whot = game;
    WhotRules rules = game.rules();
    boolean countsEveryDeal =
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
    duel = new Sums(this, Weights.DUEL);
    crowd =
        rules.players() == 2
            ? duel
            : new Sums(this, countsEveryDeal ? Weights.NOT_LAST : Weights.CROWD);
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
    return weigh(game, action, sumsFor(game).weights, null);
  }

  /** The card with the best {@link #score}, with all that the cards share worked out once. */
  @Override
  public int best(Simulator simulator) {
    WhotSimulator game = (WhotSimulator) simulator;
    long cards = candidates(game);
    if ((cards & (cards - 1)) == 0) {
      return cards == 0 ? fallback(game) : Long.numberOfTrailingZeros(cards);
    }
    Sums sums = sumsFor(game);
    long hand = game.hand(game.turn());
    long unseen = ~(hand | game.pile());
    long again = game.cardsThatRepeatTurn();
    long shape = CardMasks.shapeAfter(game.topAction());
    int dryness = dryness(game);
    int ofHand = Sums.ofHand(ownSize(game), any(hand & WhotSimulator.WHOTS));
    int best = Integer.MIN_VALUE;
    for (; cards != 0; cards &= cards - 1) {
      int action = Long.numberOfTrailingZeros(cards);
      int score =
          sums.table[Sums.ofTable(dryness, nextSize(game, action)) + action]
              + sums.hand[ofHand + action]
              + forCards(action, hand, unseen, again, shape, sums.weights, null);
      // Score and action share one number, so that the best is a maximum and not a branch.
      best = Math.max(best, (score << 6) - action);
    }
    return -best & 63;
  }

  private Sums sumsFor(WhotSimulator game) {
    return Integer.bitCount(game.playing()) == 2 ? duel : crowd;
  }

  /** The weighted sum of a card's terms. For fitting, it also writes each at its weight's index. */
  int weigh(WhotSimulator game, int action, int[] weights, int @Nullable [] terms) {
    long hand = game.hand(game.turn());
    long shape = CardMasks.shapeAfter(game.topAction());
    return forTable(action, dryness(game), nextSize(game, action), weights, terms)
        + forHand(action, ownSize(game), any(hand & WhotSimulator.WHOTS), weights, terms)
        + forCards(
            action, hand, ~(hand | game.pile()), game.cardsThatRepeatTurn(), shape, weights, terms);
  }

  /** From 0 while the market is ample, to {@link #DRIEST} as it runs out for good. */
  private static int dryness(WhotSimulator game) {
    return Math.max(0, 4 * DRIEST - game.supply()) >> 2;
  }

  private static int nextSize(WhotSimulator game, int action) {
    return Math.min(nextHandSize(game, action), MANY_NEXT);
  }

  private static int ownSize(WhotSimulator game) {
    return Math.min(game.handSize(game.turn()), MANY_OWN);
  }

  /** The terms of how near the deal is to its end. */
  private int forTable(
      int action, int dryness, int nextSize, int[] weights, int @Nullable [] terms) {
    int row = rows[action];
    int count = points[action];
    return term(weights, terms, 0, count)
        + term(weights, terms, 1, (count * dryness) >> 2)
        + term(weights, terms, 2, (count * (MANY_NEXT - nextSize)) >> 1)
        + term(weights, terms, row, 1)
        + term(weights, terms, row + 6, nextSize)
        + term(weights, terms, row + 10, dryness);
  }

  private int forHand(int action, int ownSize, int anyWhot, int[] weights, int @Nullable [] terms) {
    return term(weights, terms, rows[action] + 5, anyWhot)
        + term(weights, terms, rows[action] + 7, ownSize);
  }

  /** The terms of the cards that can follow: the mover's own, and those that others may hold. */
  private int forCards(
      int action,
      long hand,
      long unseen,
      long again,
      long shape,
      int[] weights,
      int @Nullable [] terms) {
    int row = rows[action];
    long next = follows[action] & hand;
    long answers = follows[action] & unseen;
    long sameNumber = twins[action];
    return term(weights, terms, row + 1, any(next))
        + term(weights, terms, row + 2, Long.bitCount(next & ~sameNumber))
        + term(weights, terms, row + 3, Long.bitCount(hand & sameNumber))
        + term(weights, terms, row + 4, any(next & again))
        + term(weights, terms, row + 8, CardMasks.in(shape, action))
        + term(weights, terms, row + 9, Long.bitCount(answers) >> 1)
        + term(weights, terms, row + 11, Long.bitCount(answers & sameNumber));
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
        .withReasons(Reasons.of(whot, (WhotSimulator) game, (WhotMove) move));
  }
}
