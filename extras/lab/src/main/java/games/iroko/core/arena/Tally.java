package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.Outcome;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * The totals of a {@link Simulation}. It does not change once you have it. Its serial form is for
 * passing between machines with the same release, not for storage.
 */
public final class Tally implements Serializable {
  private static final long serialVersionUID = 1;

  final Evidence evidence;
  private final Repeats repeats = new Repeats();
  private final long[] wins;
  private final long[] scores;
  private final HashMap<String, Long> endings = new HashMap<>();
  private final HashMap<Integer, Long> lengths = new HashMap<>();
  private long games;
  private long moves;
  private long draws;
  private long cutShort;
  String path = BulkPlays.KERNEL.name();

  Tally(Evidence evidence) {
    this.evidence = evidence;
    this.wins = new long[evidence.names.size()];
    this.scores = new long[wins.length];
  }

  void add(PlayedGame played) {
    add(played.length(), played.outcome(), played.prints);
    evidence.add(played);
  }

  void add(int length, Outcome outcome, long[] prints) {
    repeats.add(prints, 0);
    games++;
    moves += length;
    cutShort += outcome.isCutShort() ? 1 : 0;
    OptionalInt winner = outcome.winner();
    if (winner.isPresent()) {
      wins[winner.getAsInt()]++;
    } else {
      draws++;
    }
    for (int seat = 0; seat < scores.length; seat++) {
      scores[seat] += outcome.scores().get(seat);
    }
    endings.merge(outcome.reason(), 1L, Long::sum);
    lengths.merge(length, 1L, Long::sum);
  }

  void add(Tally other) {
    evidence.add(other.evidence);
    repeats.add(other.repeats);
    games += other.games;
    moves += other.moves;
    draws += other.draws;
    cutShort += other.cutShort;
    path = other.path.equals(BulkPlays.KERNEL.name()) ? path : other.path;
    Sums.add(wins, other.wins);
    Sums.add(scores, other.scores);
    other.endings.forEach((ending, count) -> endings.merge(ending, count, Long::sum));
    other.lengths.forEach((length, count) -> lengths.merge(length, count, Long::sum));
  }

  /**
   * The totals of both, in whichever order they are added.
   *
   * @throws BadInputException if they share a game, or differ in more than seed and game numbers
   */
  @CheckReturnValue
  public Tally plus(Tally other) {
    Tally sum = new Tally(evidence.blank());
    sum.add(this);
    sum.add(other);
    return sum;
  }

  /** The games played: fewer than asked for only if the run ended early. */
  public long games() {
    return games;
  }

  /**
   * What played the games, or some of them: {@code kernel}, or a faster path such as {@code vector,
   * 256 bits}. Every path gives the same results.
   */
  public String path() {
    return path;
  }

  /** How many of the games were read back from a checkpoint. */
  public long resumed() {
    return evidence.resumed;
  }

  /** The name of the player in each seat. */
  public List<String> players() {
    return List.copyOf(evidence.names);
  }

  /** Sentences that explain these figures. Often none. */
  public List<String> notes() {
    return List.copyOf(evidence.notes());
  }

  /** The moves of all games. */
  public long moves() {
    return moves;
  }

  /** Sole first places, by seat. */
  public List<Long> wins() {
    return Sums.list(wins);
  }

  /** A seat's share of sole first places, with its Wilson interval. */
  public Share winShare(int seat) {
    Checks.within("a seat", seat, 0, wins.length - 1);
    return new Share(
        (double) wins[seat] / (double) Math.max(1, games), (double) games, repeats.inflation());
  }

  double inflation() {
    return repeats.inflation();
  }

  /** Games in which first place was shared. */
  public long draws() {
    return draws;
  }

  /** Games that a limit cut short. */
  public long cutShort() {
    return cutShort;
  }

  /** The sum of each seat's scores. */
  public List<Long> scoreTotals() {
    return Sums.list(scores);
  }

  /** Games by {@link Outcome#reason()}, in order of name. */
  public Map<String, Long> endings() {
    return Collections.unmodifiableMap(new TreeMap<>(endings));
  }

  /** Games by their length in moves, shortest first. */
  public Map<Integer, Long> lengths() {
    return Collections.unmodifiableMap(new TreeMap<>(lengths));
  }

  /** The least length that at least that percentage of games do not exceed: 50 gives the median. */
  public int lengthPercentile(int percent) {
    Checks.within("a percentile", percent, 0, 100);
    long seen = 0;
    for (Map.Entry<Integer, Long> length : lengths().entrySet()) {
      seen += length.getValue();
      if (100 * seen >= percent * games) {
        return length.getKey();
      }
    }
    return 0;
  }

  /** The first ten games that an agent forfeited. {@link #warnings()} counts them all. */
  public List<Forfeit> forfeits() {
    return List.copyOf(evidence.firstForfeits);
  }

  /** The random moves that opened each round. */
  public int openings() {
    return evidence.openings;
  }

  /** Sentences to show beside these figures: on forfeits, and on games that repeat. Often none. */
  public List<String> warnings() {
    List<String> warnings =
        evidence.warnings(seat -> evidence.names.get(seat) + " in seat " + seat);
    if (repeats.inflation() > 1) {
      warnings.add(repeats.warning("", winShare(0).isWithheld()));
    }
    return List.copyOf(warnings);
  }
}
