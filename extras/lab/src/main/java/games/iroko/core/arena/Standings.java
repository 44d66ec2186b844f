package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The results of an {@link Arena}. They do not change once you have them. The serial form is for
 * passing between machines with the same release, not for storage.
 */
public final class Standings implements Serializable {
  private static final long serialVersionUID = 1;

  final Evidence evidence;
  private final int seats;
  private final boolean copiesTie;
  private final Ledger[] ledgers;
  private final Spread spread;

  /** For each pair of players, under the later one. */
  private final Repeats[][] repeats;

  private @Nullable Sprt sprt;
  private long games;

  Standings(Schedule<?> schedule) {
    this(
        new Evidence(schedule),
        schedule.game.seats(),
        schedule.gamesPerDeal(),
        copiesTie(schedule));
    sprt = schedule.run.sprt();
  }

  private Standings(Evidence evidence, int seats, int gamesPerDeal, boolean copiesTie) {
    int players = evidence.names.size();
    this.evidence = evidence;
    this.seats = seats;
    this.copiesTie = copiesTie;
    this.spread = new Spread(players, gamesPerDeal);
    this.ledgers = new Ledger[players];
    this.repeats = new Repeats[players][];
    for (int player = 0; player < players; player++) {
      ledgers[player] = new Ledger(players);
      repeats[player] = new Repeats[player];
      Arrays.setAll(repeats[player], other -> new Repeats());
    }
  }

  /** At a larger table with others, copies have different neighbours, and so different games. */
  private static boolean copiesTie(Schedule<?> schedule) {
    int different = new HashSet<>(Lists.map(schedule.players, Player::name)).size();
    return different == 1 || (different < schedule.players.size() && schedule.game.seats() == 2);
  }

  void add(PlayedGame played) {
    games++;
    int[] lineup = played.lineup;
    List<Integer> ranks = played.outcome().ranks();
    int firsts = Collections.frequency(ranks, 1);
    long salt = Arrays.hashCode(lineup);
    long counted = 0;
    for (int seat = 0; seat < lineup.length; seat++) {
      int player = lineup[seat];
      ledgers[player].add(ranks.get(seat), firsts, played, seat);
      long met = 0;
      for (int other = 0; other < lineup.length; other++) {
        int opponent = lineup[other];
        if (opponent != player) {
          int halves = 1 + Integer.signum(ranks.get(other) - ranks.get(seat));
          ledgers[player].met[opponent]++;
          ledgers[player].halves[opponent] += halves;
          spread.deal[player] += halves;
        }
        // A player in two seats still plays this game once.
        if (opponent < player && (((counted >>> player) | (met >>> opponent)) & 1) == 0) {
          repeats[player][opponent].add(played.prints, salt);
        }
        met |= 1L << opponent;
      }
      counted |= 1L << player;
    }
    evidence.add(played);
    if (games % spread.gamesPerDeal == 0) {
      if (sprt != null) {
        sprt =
            sprt.after((int) spread.deal[0], (int) (spread.deal[0] + spread.deal[1]), inflation(0));
      }
      spread.keepDeal();
      endDeal();
    }
  }

  void endDeal() {
    Arrays.fill(spread.deal, 0);
    for (Ledger ledger : ledgers) {
      ledger.endDeal();
    }
  }

  boolean isTestOver() {
    return sprt != null && sprt.isOver();
  }

  private void add(Standings other) {
    if (other.sprt != null) {
      throw new BadInputException(
          "these results do not add up: one is a sequential test, whose score decided its length");
    }
    evidence.add(other.evidence);
    games += other.games;
    spread.add(other.spread);
    for (int player = 0; player < ledgers.length; player++) {
      ledgers[player].add(other.ledgers[player]);
      for (int opponent = 0; opponent < player; opponent++) {
        repeats[player][opponent].add(other.repeats[player][opponent]);
      }
    }
  }

  /**
   * The results of both, in whichever order they are added.
   *
   * @throws BadInputException if they share a game, differ in more than seed and game numbers, or
   *     one is a sequential test
   */
  @CheckReturnValue
  public Standings plus(Standings other) {
    Standings sum = new Standings(evidence.blank(), seats, spread.gamesPerDeal, copiesTie);
    sum.add(this);
    sum.add(other);
    return sum;
  }

  /** The games played: fewer than asked for only if the run ended early. */
  public long games() {
    return games;
  }

  /** How many of the games were read back from a checkpoint. */
  public long resumed() {
    return evidence.resumed;
  }

  /**
   * These results as new plain data, with the keys of {@code iroko arena --json}. A figure that the
   * games do not support is null, so all that is here may be printed.
   */
  @SuppressWarnings("exports") // A user needs no JSpecify to read the annotation.
  public Map<String, @Nullable Object> data() {
    return StandingsData.of(this);
  }

  /** Sentences that say how to read these figures, and the verdict of any sequential test. */
  public List<String> notes() {
    List<String> notes = evidence.notes();
    notes.add(
        String.format(
            Locale.ROOT, "A score is a share of first places; a fair share is %.3f.", 1.0 / seats));
    if (games % spread.gamesPerDeal != 0) {
      notes.add(
          "The last deal was not played from every seat; a multiple of "
              + spread.gamesPerDeal
              + " games would be.");
    }
    if (seats > 2) {
      notes.add(eloMeasures());
    }
    notes.addAll(notesOnSweeps());
    sprt().ifPresent(test -> notes.add(test.sentence(evidence.names.get(0))));
    return List.copyOf(notes);
  }

  /** One rating without a bound takes the mean with it, but a group's differences still stand. */
  private List<String> notesOnSweeps() {
    Elo elo = new Elo(ledgers);
    long group = elo.largestGroup();
    if (group == elo.everyone() || games == 0) {
      return List.of();
    }
    String sweep =
        "The games cannot bound the ratings, as some players took every point from others.";
    List<Rating> ratings = elo.ratings(group, spread, games, inflations());
    String within =
        IntStream.range(0, ledgers.length)
            .filter(player -> Elo.has(group, player))
            .mapToObj(player -> evidence.names.get(player) + " " + ratings.get(player))
            .collect(Collectors.joining(", ", "Elo among these alone, with a mean of 0: ", "."));
    return Long.bitCount(group) > 1 ? List.of(sweep, within) : List.of(sweep);
  }

  String eloMeasures() {
    return "Elo measures how often a player ranks above each other one"
        + (seats > 2 ? ", not how often it wins, so its order can differ from the score's." : ".");
  }

  /** A row for each player, in the order in which they were given. */
  public List<Row> rows() {
    double[] inflations = inflations();
    Elo elo = new Elo(ledgers);
    List<Rating> ratings = elo.ratings(elo.everyone(), spread, games, inflations);
    List<Row> rows = new ArrayList<>();
    for (int player = 0; player < ledgers.length; player++) {
      rows.add(
          new Row(
              evidence.names.get(player),
              ledgers[player],
              evidence.forfeits[player],
              inflations[player],
              ratings.get(player)));
    }
    return Collections.unmodifiableList(rows);
  }

  private double[] inflations() {
    return IntStream.range(0, ledgers.length).mapToDouble(this::inflation).toArray();
  }

  /** Each opponent has a like share in the variance of a score, so their inflations average. */
  private double inflation(int player) {
    double sum = 0;
    for (int other = 0; other < ledgers.length; other++) {
      sum +=
          other == player
              ? 0
              : repeats[Math.max(player, other)][Math.min(player, other)].inflation();
    }
    return sum / (ledgers.length - 1);
  }

  /** The first ten games that an agent forfeited. The rows count them all. */
  public List<Forfeit> forfeits() {
    return List.copyOf(evidence.firstForfeits);
  }

  /** The random moves that opened each round. */
  public int openings() {
    return evidence.openings;
  }

  /** The test that {@link Run#withSprt} asked for, as it stood when the run ended. */
  public Optional<Sprt> sprt() {
    return Optional.ofNullable(sprt);
  }

  /**
   * Sentences to show beside these figures: on forfeits, games that repeat, copies of one player
   * and a stop by the sequential test. Often none.
   */
  public List<String> warnings() {
    List<String> names = evidence.names;
    List<String> warnings = evidence.warnings(names::get);
    for (int player = 0; player < ledgers.length; player++) {
      for (int other = 0; other < player; other++) {
        if (repeats[player][other].inflation() > 1) {
          String whose =
              Text.printable(" between " + names.get(other) + " and " + names.get(player));
          warnings.add(
              repeats[player][other].warning(
                  whose, Math.max(inflation(player), inflation(other)) >= Repeats.TOO_MANY));
        }
      }
    }
    if (copiesTie) {
      warnings.add(
          "Copies of one player share their random draws, and so tie exactly; that says nothing about noise.");
    }
    if (sprt().flatMap(Sprt::verdict).isPresent()) {
      warnings.add(
          "The run stopped when its test was decided, which biases scores and intervals; quote the verdict.");
    }
    return List.copyOf(warnings);
  }

  /** One player's results. A player in two seats of a game counts as having played two. */
  public static final class Row {
    private final String name;
    private final Ledger ledger;
    private final long forfeits;
    private final double inflation;
    private final Rating rating;

    private Row(String name, Ledger ledger, long forfeits, double inflation, Rating rating) {
      this.name = name;
      this.ledger = ledger;
      this.forfeits = forfeits;
      this.inflation = inflation;
      this.rating = rating;
    }

    /** The player's name, with a number if it came twice. */
    public String name() {
      return name;
    }

    /** The games that it played. */
    public long games() {
      return ledger.games;
    }

    /** Sole first places. */
    public long wins() {
      return ledger.wins;
    }

    /** Shared first places. */
    public long draws() {
      return ledger.draws;
    }

    /** All other games. */
    public long losses() {
      return ledger.games - ledger.wins - ledger.draws;
    }

    /** The losses in which it threw, moved illegally or took too long. */
    public long forfeits() {
      return forfeits;
    }

    /**
     * Its share of first places. A fair share is 1 over the seats. The interval is taken over
     * deals.
     */
    public Share score() {
      return ledger.score(inflation);
    }

    /**
     * How often it ranked above the player of that row, ties counting half; empty if they never
     * met.
     */
    public OptionalDouble against(int row) {
      long met = ledger.met[(int) Checks.within("a row", row, 0, ledger.met.length - 1)];
      return met == 0
          ? OptionalDouble.empty()
          : OptionalDouble.of((double) ledger.halves[row] / 2 / (double) met);
    }

    /** Its Elo rating, fitted to the cross table. */
    public Rating rating() {
      return rating;
    }

    /** The mean of the positions that it reported for a move. */
    public double positionsPerMove() {
      return (double) ledger.positions / (double) Math.max(1, ledger.moves);
    }

    /** The mean time that it took for a move: the only figure that differs between runs. */
    public double secondsPerMove() {
      return (double) ledger.nanos / 1e9 / (double) Math.max(1, ledger.moves);
    }
  }
}
