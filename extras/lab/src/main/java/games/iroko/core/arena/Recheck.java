package games.iroko.core.arena;

import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Readiness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the players that are no longer those who played a checkpoint's games, by asking them for
 * their moves in some of its deals. A player with a clock, or with dice of its own, cannot be known
 * by its moves. It is known by its {@link Code}.
 */
final class Recheck<V extends View> {
  /** An eighth of the deals is checked, within these bounds. */
  private static final int FEWEST_DEALS = 8;

  private static final int MOST_GAMES = 1024;

  /** After this time, slow players are let off with two deals. */
  private static final long ENOUGH_NANOS = TimeUnit.SECONDS.toNanos(10);

  /** How often a player must repeat its new moves before they are taken for a change. */
  private static final int REPEATS = 3;

  private final Schedule<V> schedule;
  private final Checkpoint checkpoint;
  private final Function<BooleanSupplier, Referee<V>> referees;
  private final Batches<Map<Integer, String>> batches;
  private final Map<Integer, String> changes = new TreeMap<>();
  private final BitSet clocked = new BitSet();
  private int checked;

  /** The function makes a referee that stops on a given signal. */
  Recheck(
      Schedule<V> schedule, Checkpoint checkpoint, Function<BooleanSupplier, Referee<V>> referees) {
    this.schedule = schedule;
    this.checkpoint = checkpoint;
    this.referees = referees;
    this.batches = new Batches<>(schedule.run);
  }

  /** For each player that has changed, words that say how. */
  Map<Integer, String> changes(Readiness readiness, Runnable pause) {
    for (int player = 0; player < schedule.players.size(); player++) {
      if (hasClock(schedule.players.get(player)) && checkpoint.knowsCodeOf(player)) {
        clocked.set(player);
        String change = changeOfCode(player);
        if (change != null) {
          changes.put(player, change);
        }
      }
    }
    List<PlayedGame> sample = sample();
    long started = System.nanoTime();
    Throwable failure =
        batches.play(
            0,
            sample.size(),
            1,
            (from, to, finished) -> {
              Referee<V> referee = referees.apply(batches::isStopped);
              for (long at = from; at < to; at++) {
                Map<Integer, String> found = changesIn(sample.get((int) at), referee);
                // A search that was cut off may have moved otherwise.
                if (batches.isStopped()) {
                  return;
                }
                finished.accept(found);
              }
            },
            found -> {
              found.forEach(changes::putIfAbsent);
              readiness.progress("Checking stored games", (double) ++checked / sample.size());
              return checked < 2L * schedule.gamesPerDeal()
                  || (changes.isEmpty() && System.nanoTime() - started < ENOUGH_NANOS);
            },
            pause);
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw new IllegalStateException("the stored games cannot be played again", failure);
    }
    return changes;
  }

  private static boolean hasClock(Player<?> player) {
    return player.name().contains(":millis=");
  }

  private @Nullable String changeOfCode(int player) {
    return checkpoint.hasSameCode(player) ? null : "has other code now";
  }

  /** Whole deals, evenly spread. The last and the first lead, in case time runs out. */
  private List<PlayedGame> sample() {
    int size = schedule.gamesPerDeal();
    long deals = (checkpoint.stored() + size - 1) / size;
    long wanted = Math.max(FEWEST_DEALS, Math.min(deals / 8, MOST_GAMES / size));
    long stride = Math.max(1, deals / wanted);
    List<PlayedGame> sample = new ArrayList<>();
    checkpoint.read(
        index -> index / size % stride == 0 || index / size == deals - 1,
        referees.apply(() -> false),
        sample::add);
    long last = schedule.run.firstGame() + (deals - 1) * size;
    sample.sort((one, other) -> Boolean.compare(one.number() < last, other.number() < last));
    return sample;
  }

  private Map<Integer, String> changesIn(PlayedGame stored, Referee<V> referee) {
    Map<Integer, String> found = new TreeMap<>();
    int[][] then = new int[stored.lineup.length][stored.actions.length + 1];
    int[][] now = answers(stored, referee, then);
    for (int seat = 0; seat < then.length; seat++) {
      int player = stored.lineup[seat];
      if (differ(then[seat], now[seat])) {
        String change = "now moves otherwise in game " + stored.number();
        if (wavers(stored, seat, now[seat], referee)) {
          change =
              checkpoint.knowsCodeOf(player)
                  ? changeOfCode(player)
                  : change + ", and otherwise again each time that it is asked";
        }
        if (change != null) {
          found.put(player, change);
        }
      }
    }
    return found;
  }

  private boolean wavers(PlayedGame stored, int seat, int[] answers, Referee<V> referee) {
    int[][] unused = new int[stored.lineup.length][answers.length];
    return IntStream.range(0, REPEATS)
        .anyMatch(again -> differ(answers, answers(stored, referee, unused)[seat]));
  }

  /**
   * Leads the players through a stored game, and gives their answers by seat and move: an action id
   * or {@link Referee#FAILED}, and 0 where a seat had nothing to answer.
   *
   * @param then gets the stored answers, in the same form
   */
  private int[][] answers(PlayedGame stored, Referee<V> referee, int[][] then) {
    int length = stored.actions.length;
    int[][] now = new int[then.length][length + 1];
    referee.seatAll(stored.number());
    List<Integer> unseated = referee.failed();
    for (int at = 0; at < length + (stored.forfeiter < 0 ? 0 : 1); at++) {
      int action = at < length ? stored.actions[at] : ~stored.forfeiter;
      int seat = action < 0 ? ~action : referee.asked();
      if (seat >= 0 && !clocked.get(stored.lineup[seat])) {
        then[seat][at] = Math.max(Referee.FAILED, action);
        if (unseated.contains(seat)) {
          now[seat][at] = Referee.FAILED;
        } else if (seat == referee.asked()) {
          now[seat][at] = referee.choose(seat);
        }
      }
      if (action >= 0) {
        referee.apply(action);
      } else if (at < length) {
        referee.leaves(seat);
      }
    }
    return now;
  }

  /** Under a move limit a failure may be the machine's, so only moves are compared. */
  private boolean differ(int[] one, int[] other) {
    return schedule.run.moveLimit() == 0
        ? !Arrays.equals(one, other)
        : IntStream.range(0, one.length)
            .anyMatch(at -> one[at] >= 0 && other[at] >= 0 && one[at] != other[at]);
  }
}
