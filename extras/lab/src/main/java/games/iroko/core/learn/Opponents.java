package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.BatchAgent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The machine players of one episode. They get the dice that a run would give them. Only a built-in
 * {@link Reflex} is shown the simulator; any other agent gets its seat's view.
 */
final class Opponents<V extends View> {

  /** The word of a game's seed that seats the learner. No deal and no agent's dice use it. */
  private static final int SEATING = -3;

  /** The learner's seat in this episode. */
  int learner;

  private final Scenario<V> scenario;
  private final Transcript<V> transcript;
  private final BooleanSupplier hurry;

  /** From the seat after the learner on. */
  private final List<Agent<? super V>> agents = new ArrayList<>();

  /** The same agents, where they can be asked on the simulator. */
  private final @Nullable Reflex[] fast;

  private long seed;

  /** A bit for each seat that has been asked in this episode. */
  private long asked;

  Opponents(Scenario<V> scenario, Transcript<V> transcript, BooleanSupplier hurry) {
    this.scenario = scenario;
    this.transcript = transcript;
    this.hurry = hurry;
    this.fast = new Reflex[scenario.game.seats() - 1];
  }

  void seat(long gameSeed) {
    seed = gameSeed;
    asked = 0;
    learner =
        scenario.seat < 0 ? Chance.pick(Chance.mix(seed, SEATING), fast.length + 1) : scenario.seat;
    agents.clear();
    for (int other = 0; other < fast.length; other++) {
      Agent<? super V> agent = player(other).newAgent();
      agents.add(agent);
      fast[other] = agent instanceof Reflex reflex ? reflex : null;
    }
  }

  private Player<? super V> player(int other) {
    return scenario.opponents.get(other % scenario.opponents.size());
  }

  private int indexOf(int seat) {
    return seat > learner ? seat - learner - 1 : seat - learner + fast.length;
  }

  /** The opponent in a seat, if it decides for many games at once. */
  @Nullable BatchAgent<? super V> batchAgentIn(int seat) {
    int other = indexOf(seat);
    return fast[other] != null ? null : player(other).batchAgent().orElse(null);
  }

  /** The action id that the opponent to move chooses. */
  int choose(Simulator board, MoveDice dice) {
    int other = indexOf(board.turn());
    Reflex reflex = fast[other];
    if (reflex != null) {
      return reflex.choose(board, dice);
    }
    Turn<V> turn = turn(0);
    return action(turn, agents.get(other).decide(turn));
  }

  /**
   * The action id of an opponent's decision. A refusal must not pass for one of the learner's move.
   */
  static int action(Turn<?> turn, Decision decision) {
    try {
      return turn.checked(decision).move().id();
    } catch (IllegalMoveException e) {
      throw new BadInputException(
          "the opponent in seat "
              + turn.view().seat()
              + " chose action "
              + decision.move().id()
              + ", which is not legal: "
              + e.violation().reason());
    }
  }

  /** The turn of the opponent to move. */
  Turn<V> turn(int slot) {
    Turn<V> turn = transcript.match().turn(seed).cancelledWhen(hurry);
    return turn.inGame(slot, asksFirst(turn.view().seat()));
  }

  boolean asksFirst(int seat) {
    long before = asked;
    asked |= 1L << seat;
    return asked != before;
  }
}
