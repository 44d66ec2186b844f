package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/** Which games a result rests on, under which terms, and which of them agents forfeited. */
final class Evidence implements Serializable {
  private static final long serialVersionUID = 1;

  final int openings;
  final ArrayList<String> names;
  final ArrayList<Forfeit> firstForfeits = new ArrayList<>();

  /** By player. */
  final long[] forfeits;

  private final LinkedHashMap<String, String> terms;

  /**
   * Each is a run's seed, a first game and the number after the last. Sorted, and never touching.
   */
  private final ArrayList<long[]> spans = new ArrayList<>();

  private long unasked;

  /** The games that were read back from a checkpoint. */
  long resumed;

  private boolean renamed;

  Evidence(Schedule<?> schedule) {
    this(schedule.terms(), schedule.names, schedule.openings);
  }

  private Evidence(Map<String, String> terms, List<String> names, int openings) {
    this.terms = new LinkedHashMap<>(terms);
    this.names = new ArrayList<>(names);
    this.openings = openings;
    this.forfeits = new long[names.size()];
  }

  /** The same terms, with no games. */
  Evidence blank() {
    return new Evidence(terms, names, openings);
  }

  /** Reports a player under another name. These results then add up with no others of the old. */
  void rename(int player, String name) {
    renamed = true;
    names.set(player, name);
    terms.put("players", String.join(",", names));
  }

  /** A sentence on the games that were read back, if any were, in a new list. */
  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (resumed > 0) {
      notes.add(String.format(Locale.ROOT, "Games read back from the checkpoint: %,d.", resumed));
    }
    if (renamed) {
      notes.add("A player has changed since then, so this release would play other games.");
    }
    return notes;
  }

  void add(PlayedGame played) {
    cover(played.schedule.run.seed(), played.number(), played.number() + 1);
    for (Fault fault : played.faults) {
      forfeits[played.lineup[fault.seat]]++;
      unasked += fault.reason.endsWith(Timekeeper.UNASKED) ? 1 : 0;
    }
    Forfeit.note(firstForfeits, played);
  }

  /** Adds games that start no earlier than any so far. */
  void cover(long seed, long from, long to) {
    long[] last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
    if (last == null || last[0] != seed || last[2] < from) {
      spans.add(new long[] {seed, from, to});
    } else if (last[2] == from) {
      last[2] = to;
    } else {
      throw new BadInputException(
          "these results do not add up: both hold games "
              + from
              + " to "
              + (Math.min(to, last[2]) - 1)
              + " of seed "
              + seed);
    }
  }

  void add(Evidence other) {
    terms.forEach(
        (term, value) -> {
          if (!value.equals(other.terms.get(term))) {
            throw new BadInputException(
                "these results do not add up: one has "
                    + term
                    + " '"
                    + value
                    + "' and the other '"
                    + other.terms.get(term)
                    + "'");
          }
        });
    List<long[]> all = new ArrayList<>(spans);
    all.addAll(other.spans);
    all.sort(Comparator.<long[]>comparingLong(span -> span[0]).thenComparingLong(span -> span[1]));
    spans.clear();
    for (long[] span : all) {
      cover(span[0], span[1], span[2]);
    }
    Sums.add(forfeits, other.forfeits);
    unasked += other.unasked;
    resumed += other.resumed;
    Forfeit.merge(firstForfeits, other.firstForfeits);
  }

  /** Sentences on forfeits, in a new list. */
  List<String> warnings(IntFunction<String> who) {
    List<String> warnings = new ArrayList<>();
    for (int player = 0; player < forfeits.length; player++) {
      if (forfeits[player] > 0) {
        warnings.add(
            String.format(
                Locale.ROOT,
                "%s forfeited %,d game%s, and every score counts that as play.",
                Text.printable(who.apply(player)),
                forfeits[player],
                forfeits[player] == 1 ? "" : "s"));
      }
    }
    if (unasked > 0) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "In %,d of those forfeits the player was not asked, as %s.",
              unasked,
              Timekeeper.UNASKED));
    }
    return warnings;
  }
}
