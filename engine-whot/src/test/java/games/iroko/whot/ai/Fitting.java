package games.iroko.whot.ai;

import games.iroko.core.Chance;
import games.iroko.core.spi.Bits;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotSimulator;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Prints {@link Weights}, fitted from zero by policy gradient (REINFORCE with Adam). In each deal
 * about half the seats learn, and the others play {@code easy} or {@code hard}. Its argument is the
 * number of deals for a table, 1200000 for the present weights. Deals for two are short, so that
 * table gets four times as many.
 */
final class Fitting {
  /** A weight of this much is one unit of the softmax. */
  private static final int UNIT = 32;

  private static final int BATCH = 400;
  private static final int SIZE = Weights.SHARED + 7 * Weights.TERMS;

  private final Random random = new Random(15);
  private final double[] weights = new double[SIZE];
  private final int[] rounded = new int[SIZE];
  private final double[] gradient = new double[SIZE];
  private final int[][] terms = new int[Long.SIZE][SIZE];
  private final double[] odds = new double[Long.SIZE];

  public static void main(String[] args) {
    int deals = Integer.parseInt(args[0]);
    Stream.of(
            List.of("DUEL", "players=2"),
            List.of(
                "CROWD",
                "players=3",
                "players=4",
                "players=4 quick",
                "players=6",
                "players=5 hand=4"),
            List.of(
                "NOT_LAST",
                "players=3 mode=knock-out",
                "players=4 mode=knock-out quick",
                "players=6 mode=knock-out",
                "players=4 mode=points",
                "players=3 mode=points"))
        .parallel()
        .map(
            table ->
                table.get(0)
                    + " "
                    + Arrays.toString(
                        new Fitting()
                            .fit(
                                table.subList(1, table.size()),
                                table.size() == 2 ? 4 * deals : deals)))
        .forEachOrdered(System.out::println);
  }

  private int[] fit(List<String> rules, int deals) {
    double[] mean = new double[SIZE];
    double[] variance = new double[SIZE];
    for (int step = 1; step <= deals / BATCH; step++) {
      Whot game = Whot.game("whot " + rules.get(step % rules.size()));
      Shedding policy = new Shedding(game);
      Preference hard = new Preference(game);
      Arrays.fill(gradient, 0);
      for (int deal = 0; deal < BATCH; deal++) {
        play(game, policy, hard);
      }
      double rate = 2.5 * (1.05 - (double) step * BATCH / deals);
      for (int i = 0; i < SIZE; i++) {
        mean[i] += 0.1 * (gradient[i] - mean[i]);
        variance[i] += Math.max(0.01, 1.0 / step) * (gradient[i] * gradient[i] - variance[i]);
        weights[i] += rate * mean[i] / (Math.sqrt(variance[i]) + 1e-9);
        rounded[i] = (int) Math.round(weights[i]);
      }
    }
    return rounded;
  }

  private void play(Whot game, Shedding policy, Preference hard) {
    WhotSimulator table = game.start(Chance.seeded(random.nextLong())).simulator();
    DealGoal stakes = new DealGoal(game.rules(), table);
    int[] roles = random.ints(table.seats(), 0, 6).toArray();
    roles[random.nextInt(roles.length)] = 0;
    double[][] choices = new double[roles.length][SIZE];
    while (!table.isOver() && !stakes.isReached(table)) {
      int role = roles[table.turn()];
      long cards = policy.candidates(table);
      if (role > 3 || Long.bitCount(cards) < 2) {
        table.apply(hard.best(table));
      } else {
        table.apply(
            role == 3
                ? Bits.random(cards, random::nextInt)
                : explore(table, policy, cards, choices[table.turn()]));
      }
    }
    for (int seat = 0; seat < roles.length; seat++) {
      double advantage = stakes.chance(table, seat) - 1.0 / roles.length;
      for (int i = 0; i < SIZE; i++) {
        gradient[i] += advantage * choices[seat][i];
      }
    }
  }

  /**
   * Draws a card from the softmax of the scores, and adds the gradient of its log to the choices.
   */
  private int explore(WhotSimulator table, Shedding policy, long cards, double[] choices) {
    double total = 0;
    for (long rest = cards; rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      Arrays.fill(terms[action], 0);
      odds[action] = Math.exp((double) policy.weigh(table, action, rounded, terms[action]) / UNIT);
      total += odds[action];
    }
    double luck = random.nextDouble() * total;
    int chosen = -1;
    for (long rest = cards; rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      luck -= odds[action];
      chosen = chosen < 0 && (luck <= 0 || (rest & (rest - 1)) == 0) ? action : chosen;
      double share = (chosen == action ? 1 : 0) - odds[action] / total;
      for (int i = 0; i < SIZE; i++) {
        choices[i] += share * terms[action][i];
      }
    }
    return chosen;
  }
}
