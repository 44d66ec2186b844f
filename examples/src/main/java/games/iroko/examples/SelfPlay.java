package games.iroko.examples;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Share;
import games.iroko.core.learn.BatchEnvironment;
import games.iroko.core.learn.Buffers;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Learns Whyo from the rewards of self-play alone, with REINFORCE, and then meets {@code easy}. */
public final class SelfPlay {
  private static final Game<?> GAME = Games.parse("whyo");
  private static final int SLOTS = 64;
  private static final int HOLES = 12;
  private static final double RATE = 0.01;

  /** One for each place in the row, count in the hole, and count where its first lap ends. */
  private final double[] weights = new double[6 * 13 * 5];

  private SelfPlay() {}

  /** Trains, and prints the arena's score. */
  public static void main(String[] args) {
    System.out.println("Against easy: " + scoreAfter(60_000));
  }

  static Share scoreAfter(int episodes) {
    SelfPlay learner = new SelfPlay();
    learner.train(episodes);
    Player<View> learnt = Player.of("learnt", () -> learner::decide);
    return Arena.play(GAME, List.of(learnt, Player.named(GAME, "easy")), Run.of(1000, 2))
        .rows()
        .get(0)
        .score();
  }

  /** An observation of Whyo starts with the counters in holes a to l. */
  private static int feature(float[] observations, int at, int hole) {
    int count = (int) observations[at + hole];
    int landing = (int) observations[at + (hole + count) % HOLES];
    return (hole % 6 * 13 + Math.min(count, 12)) * 5 + Math.min(landing, 4);
  }

  private Decision decide(Turn<? extends View> turn) {
    float[] seen = turn.view().observation();
    return Decision.of(
        Collections.max(
            turn.view().legalMoves(),
            Comparator.comparingDouble(move -> weights[feature(seen, 0, move.id())])));
  }

  private void train(int episodes) {
    Buffers out = Buffers.allocate(GAME, SLOTS);
    BatchEnvironment batch = BatchEnvironment.of(GAME, 1, out);
    Random random = new Random(1);
    int[] actions = new int[SLOTS];
    double[][] gradients = new double[SLOTS][weights.length]; // Of seat 0's choices, less seat 1's.
    for (int done = 0; done < episodes; ) {
      for (int slot = 0; slot < SLOTS; slot++) {
        actions[slot] = sample(out, slot, random.nextDouble(), gradients[slot]);
      }
      batch.step(actions);
      for (int slot = 0; slot < SLOTS; slot++) {
        if (out.terminated[slot]) {
          for (int i = 0; i < weights.length; i++) {
            weights[i] += RATE * out.rewards[2 * slot] * gradients[slot][i];
          }
          Arrays.fill(gradients[slot], 0);
          done++;
        }
      }
    }
  }

  /** Draws an action from the softmax of the weights, and adds the gradient of its log. */
  private int sample(Buffers out, int slot, double luck, double[] gradient) {
    int at = slot * GAME.observationSize();
    double[] odds = new double[HOLES];
    double total = 0;
    for (int hole = 0; hole < HOLES; hole++) {
      odds[hole] =
          out.actionMasks[slot * HOLES + hole]
              ? Math.exp(weights[feature(out.observations, at, hole)])
              : 0;
      total += odds[hole];
    }
    int sign = 1 - 2 * out.seats[slot];
    int chosen = 0;
    double passed = 0;
    for (int hole = 0; hole < HOLES; hole++) {
      chosen = odds[hole] > 0 && passed <= luck * total ? hole : chosen;
      passed += odds[hole];
      gradient[feature(out.observations, at, hole)] -= sign * odds[hole] / total;
    }
    gradient[feature(out.observations, at, chosen)] += sign;
    return chosen;
  }
}
