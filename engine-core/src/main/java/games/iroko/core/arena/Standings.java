package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.internal.Checks;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The results of an {@link Arena}. They do not change once you have them. The serial form is for
 * passing between machines with the same release, not for storage.
 */
public final class Standings implements Serializable {
  private static final long serialVersionUID = 1;

  private final String rules;
  private final ArrayList<String> names;
  private final Ledger[] ledgers;
  private final ArrayList<Forfeit> forfeits = new ArrayList<>();
  private long games;

  Standings(String rules, List<String> names) {
    this.rules = rules;
    this.names = new ArrayList<>(names);
    this.ledgers = new Ledger[names.size()];
    Arrays.setAll(ledgers, player -> new Ledger(names.size()));
  }

  void add(int[] lineup, PlayedGame played, Referee<?> referee) {
    games++;
    List<Integer> ranks = played.outcome().ranks();
    int firsts = Collections.frequency(ranks, 1);
    for (int seat = 0; seat < lineup.length; seat++) {
      Ledger ledger = ledgers[lineup[seat]];
      ledger.add(ranks.get(seat), firsts, referee.effort(seat));

      for (int other = 0; other < lineup.length; other++) {
        if (lineup[other] != lineup[seat]) {
          ledger.met[lineup[other]]++;
          ledger.halves[lineup[other]] += 1 + Integer.signum(ranks.get(other) - ranks.get(seat));
        }
      }
    }
    for (Fault fault : played.faults) {
      ledgers[lineup[fault.seat]].forfeits++;
    }
    Forfeit.note(forfeits, played);
  }

  void endDeal() {
    for (Ledger ledger : ledgers) {
      ledger.endDeal();
    }
  }

  void add(Standings other) {
    games += other.games;
    for (int player = 0; player < ledgers.length; player++) {
      ledgers[player].add(other.ledgers[player]);
    }
    Forfeit.merge(forfeits, other.forfeits);
  }

  /**
   * The results of both, in whichever order they are added.
   *
   * @throws BadInputException if their rules or players differ
   */
  public Standings plus(Standings other) {
    if (!rules.equals(other.rules) || !names.equals(other.names)) {
      throw new BadInputException("standings add up only for the same rules and players");
    }
    Standings sum = new Standings(rules, names);
    sum.add(this);
    sum.add(other);
    return sum;
  }

  /** The games played: fewer than asked for only if the run was cancelled. */
  public long games() {
    return games;
  }

  /** A row for each player, in the order in which they were given. */
  public List<Row> rows() {
    double[] ratings = Elo.ratings(ledgers);
    List<Row> rows = new ArrayList<>();
    for (int player = 0; player < ledgers.length; player++) {
      rows.add(new Row(names.get(player), ledgers[player], ratings[player]));
    }
    return Collections.unmodifiableList(rows);
  }

  /** The first ten games that an agent forfeited. The rows count them all. */
  public List<Forfeit> forfeits() {
    return List.copyOf(forfeits);
  }

  /** One player's results. A player in two seats of a game counts as having played two. */
  public static final class Row {
    private final String name;
    private final Ledger ledger;
    private final double elo;

    private Row(String name, Ledger ledger, double elo) {
      this.name = name;
      this.ledger = ledger;
      this.elo = elo;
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

    /** The losses in which it threw or moved illegally. */
    public long forfeits() {
      return ledger.forfeits;
    }

    /**
     * Its share of first places. A fair share is 1 over the seats. The interval is taken over
     * deals.
     */
    public Share score() {
      return ledger.score();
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

    /** Its Elo rating, fitted to the cross table. The field averages 0. */
    public double elo() {
      return elo;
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
