package games.iroko.contract;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.internal.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One seeded game under some rules, with every state kept. */
public record Playthrough(Game<?> game, long seed, List<State<?>> states, List<Move> moves) {

  private static final int SAMPLES = 12;
  private static final int LONG = 2000;

  /**
   * Plays at random. In half of the games it leans to the first legal move, which ends card games
   * sooner, and in all once they are long. In a third, seats leave if the game allows it. On the
   * way it makes the checks that a run makes of a game: its turns, legal moves, copies, resets and
   * guesses, and that it ends.
   */
  public static Playthrough of(Game<?> game, long seed) {
    Dice dice = Dice.seeded(Chance.mix(seed, -7));
    boolean eager = dice.below(2) == 0;
    int leaveOneIn = game.allowsLeaving() && dice.below(3) == 0 ? 1 << dice.below(9) : 0;
    List<State<?>> states = new ArrayList<>();
    List<Move> moves =
        Trial.play(
            game,
            seed,
            state -> {
              List<? extends Move> legal = state.legalMoves();
              boolean first = (eager || states.size() > LONG) && dice.below(4) > 0;
              Move move = legal.get(first ? 0 : dice.below(legal.size()));
              states.add(state);
              if (leaveOneIn > 0 && dice.below(leaveOneIn) == 0) {
                Leave leave = Leave.of(dice.below(game.seats()));
                return state.check(leave).isEmpty() ? leave : move;
              }
              return move;
            });
    states.add(states.get(moves.size() - 1).play(moves.get(moves.size() - 1)));
    return new Playthrough(game, seed, states, moves);
  }

  /** Plays the move of that number on a simulator, be it a leave or not. */
  public void apply(int number, Simulator simulator) {
    Trial.apply(moves.get(number), simulator);
  }

  /** The final state. */
  public State<?> end() {
    return states.get(moves.size());
  }

  /** The numbers of some moves, the first and the last among them, for checks too slow for all. */
  public List<Integer> someMoves() {
    return IntStream.rangeClosed(0, SAMPLES)
        .map(i -> i * (moves.size() - 1) / SAMPLES)
        .distinct()
        .boxed()
        .toList();
  }

  /** The states before those moves, and the final one. */
  public List<State<?>> someStates() {
    return Stream.concat(someMoves().stream(), Stream.of(moves.size()))
        .<State<?>>map(states::get)
        .toList();
  }

  /** Every seat, and the spectator. */
  public List<Integer> viewers() {
    return IntStream.range(View.SPECTATOR, game.seats()).boxed().toList();
  }

  @Override
  public String toString() {
    return "'" + game + "' with seed " + seed;
  }
}
