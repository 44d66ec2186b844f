package games.iroko.whot.ai;

import games.iroko.core.Chance;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Scale;
import games.iroko.whot.Command;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The policy of {@code easy}, {@code medium} and {@code hard}: points for each playable card, with
 * no look ahead.
 */
final class Preference extends CardPolicy {
  private static final int SAME_SHAPE = 5;
  private static final int ATTACK = 30;
  private static final int NEARLY_OUT = 3;

  /** Every score is a multiple of this step, and this many bits hold the multiple. */
  private static final int STEP = 5;

  private static final int DRAW = WhotMove.DRAW.id();

  private static final int SCORE_BITS = 4;

  private static final List<Command> ATTACKS =
      List.of(Command.PICK_TWO, Command.PICK_THREE, Command.SUSPENSION, Command.GENERAL_MARKET);

  private static final Scale POINTS =
      Scale.RATING.labelled(
          Message.of(
              "card-points", "The points that the machine gives each card that it can play."));

  private final int[] points = new int[Long.SIZE];
  private final long attacks;
  private final WhotRules rules;

  /** Whether every attack falls on the same player, as it does unless some turn the direction. */
  private final boolean oneTarget;

  /**
   * For {@link #best}: the cards whose score has a bit set, from the highest bit down. They are
   * kept by whether the target is nearly out, then by bit, and then for cards of another shape and
   * of the same.
   */
  private final long[] scoreBits = new long[2 * SCORE_BITS * 2];

  Preference(Whot game) {
    WhotSimulator table = game.start(Chance.seeded(0)).simulator();
    rules = game.rules();
    long attacking = 0;
    for (Command command : Command.values()) {
      long cards = table.cardsBearing(command);
      attacking |= ATTACKS.contains(command) ? cards : 0;
      for (long rest = cards; rest != 0; rest &= rest - 1) {
        points[Long.numberOfTrailingZeros(rest)] =
            switch (command) {
              case PICK_THREE -> 40;
              case PICK_TWO -> 30;
              case SUSPENSION -> 25;
              case HOLD_ON -> 20;
              case GENERAL_MARKET -> (cards & table.cardsThatRepeatTurn()) != 0 ? 20 : 0;
              default -> 0;
            };
      }
    }
    attacks = attacking;
    boolean alike = true;
    for (int action = 0; action < CardMasks.FIRST_WHOT; action++) {
      alike &=
          CardMasks.in(attacks, action) == 0
              || table.nextSeatAfter(action)
                  == table.nextSeatAfter(Long.numberOfTrailingZeros(attacks));
      for (int at = 0; at < scoreBits.length; at++) {
        int steps = sum(action, at % 2, at / (2 * SCORE_BITS)) / STEP;
        scoreBits[at] |= (long) ((steps >> (SCORE_BITS - 1 - at / 2 % SCORE_BITS)) & 1) << action;
      }
    }
    oneTarget = alike;
  }

  private int sum(int action, int sameShape, int nearlyOut) {
    return points[action]
        + SAME_SHAPE * sameShape
        + ATTACK * nearlyOut * CardMasks.in(attacks, action);
  }

  /**
   * Finds the best score among all cards at once, a bit at a time, with no branch to mispredict.
   */
  @Override
  public int best(Simulator simulator) {
    WhotSimulator game = (WhotSimulator) simulator;
    long legal = game.legal();
    long cards = legal & WhotSimulator.ORDINARY;
    // A Whot scores nothing and comes last in card order, so any other card is taken before it.
    long unusual = (WhotSimulator.WHOTS & ((cards - 1) >> 63)) | CardMasks.SAYINGS;
    if ((legal & unusual) != 0 || !oneTarget) {
      return super.best(game);
    }
    long shape = CardMasks.shapeAfter(game.topAction());
    int at = 2 * SCORE_BITS * nearlyOut(game, Long.numberOfTrailingZeros(attacks));
    for (int bit = 0; bit < SCORE_BITS; bit++, at += 2) {
      long higher = cards & ((scoreBits[at] & ~shape) | (scoreBits[at + 1] & shape));
      long allOnesIfNone = (higher - 1) >> 63;
      cards = higher | (cards & allOnesIfNone);
    }
    return Long.numberOfTrailingZeros(cards | (legal & (-1L << DRAW)));
  }

  /** 1 if the player on whom that card falls is nearly out, else 0. */
  private static int nearlyOut(WhotSimulator game, int action) {
    return (nextHandSize(game, action) - NEARLY_OUT - 1) >>> 31;
  }

  @Override
  public int score(Simulator simulator, int action) {
    WhotSimulator game = (WhotSimulator) simulator;
    return sum(action, sameShape(game, action), nearlyOut(game, action));
  }

  private static int sameShape(WhotSimulator game, int action) {
    return CardMasks.in(CardMasks.shapeAfter(game.topAction()), action);
  }

  @Override
  public Decision.Candidate explain(Simulator simulator, Move move) {
    WhotSimulator game = (WhotSimulator) simulator;
    int action = move.id();
    List<Message> reasons = new ArrayList<>();
    Optional<Command> command = ((WhotMove) move).card().flatMap(rules::commandOf);
    if (points[action] > 0) {
      reasons.add(
          Message.of(
              "command",
              points[action] + " for " + Reasons.words(command.get()),
              "command",
              command,
              "points",
              points[action]));
    }
    if (sameShape(game, action) > 0) {
      reasons.add(Message.of("same-shape", SAME_SHAPE + " for the shape", "points", SAME_SHAPE));
    }
    if (CardMasks.in(attacks, action) * nearlyOut(game, action) > 0) {
      reasons.add(
          Message.of(
              "next-nearly-out",
              ATTACK + " for attacking a player who is nearly out",
              "points",
              ATTACK));
    }
    if (reasons.isEmpty()) {
      reasons.add(Message.of("nothing-special", "nothing special"));
    }
    return super.explain(game, move).withReasons(reasons);
  }

  @Override
  public Scale scale() {
    return POINTS;
  }
}
