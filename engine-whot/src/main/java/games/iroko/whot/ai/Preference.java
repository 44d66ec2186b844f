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

  private static final List<Command> ATTACKS =
      List.of(Command.PICK_TWO, Command.PICK_THREE, Command.SUSPENSION, Command.GENERAL_MARKET);

  private static final Scale POINTS =
      Scale.RATING.labelled(
          Message.of("card-points", "The points that the mover gives each card that it can play."));

  private final int[] points = new int[Long.SIZE];
  private final long attacks;
  private final WhotRules rules;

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
  }

  @Override
  public int score(Simulator simulator, int action) {
    WhotSimulator game = (WhotSimulator) simulator;
    return points[action] + forShape(game, action) + forAttack(game, action);
  }

  private static int forShape(WhotSimulator game, int action) {
    return SAME_SHAPE * CardMasks.in(CardMasks.shapeAfter(game.topAction()), action);
  }

  private int forAttack(WhotSimulator game, int action) {
    int nextIsNearlyOut =
        (nextHandSize(game, action) - NEARLY_OUT - 1) >>> 31; // 1 or 0, with no branch.
    return ATTACK * nextIsNearlyOut * CardMasks.in(attacks, action);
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
    if (forShape(game, action) > 0) {
      reasons.add(Message.of("same-shape", SAME_SHAPE + " for the shape", "points", SAME_SHAPE));
    }
    if (forAttack(game, action) > 0) {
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
