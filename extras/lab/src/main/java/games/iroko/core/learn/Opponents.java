package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine players of one episode. They get the dice that a run would give them. */
final class Opponents<V extends View> {

  /** The word of a game's seed that seats the learner. No deal and no agent's dice use it. */
  private static final int SEATING = -3;

  private final Scenario<V> scenario;
  private final Transcript<V> transcript;
  private final MoveDice dice = new MoveDice(0);

  /** From the seat after the learner on. */
  private final List<Agent<? super V>> agents = new ArrayList<>();

  /** The same agents, where they can be asked on the simulator. */
  private final @Nullable Reflex[] fast;

  private long seed;
  private int learner;

  Opponents(Scenario<V> scenario, Transcript<V> transcript) {
    this.scenario = scenario;
    this.transcript = transcript;
    this.fast = new Reflex[scenario.game.seats() - 1];
  }

  void seat(long gameSeed) {
    seed = gameSeed;
    dice.startGame(seed);
    learner =
        scenario.seat < 0 ? Chance.pick(Chance.mix(seed, SEATING), fast.length + 1) : scenario.seat;
    agents.clear();
    for (int other = 0; other < fast.length; other++) {
      Agent<? super V> agent = scenario.opponents.get(other % scenario.opponents.size()).newAgent();
      agents.add(agent);
      fast[other] = agent instanceof Reflex reflex ? reflex : null;
    }
  }

  /** Plays until it is the learner's turn, or the game is over. */
  void play(Simulator board) {
    for (int seat = board.turn(); seat >= 0 && seat != learner; seat = board.turn()) {
      int action =
          choose(seat > learner ? seat - learner - 1 : seat - learner + fast.length, board);
      if (action < 0 || action >= Long.SIZE || ((board.legal() >>> action) & 1) == 0) {
        throw new BadInputException(
            "the opponent in seat " + seat + " chose action " + action + ", which is not legal");
      }
      board.apply(action);
      transcript.add(action);
    }
  }

  private int choose(int other, Simulator board) {
    Agent<? super V> agent = agents.get(other);
    Reflex reflex = fast[other];
    if (reflex != null) {
      return reflex.choose(board, dice.atMove(transcript.length()));
    }
    Thread caller = Thread.currentThread();
    Agent<V> hurried = turn -> agent.decide(turn.cancelledWhen(caller::isInterrupted));
    return transcript.match().ask(hurried, seed).move().id();
  }
}
