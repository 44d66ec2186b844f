package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.bulk.MoveLog;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Trial;
import games.iroko.core.record.Match;
import games.iroko.core.record.Transcript;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One finished game of a run. Immutable. */
public final class PlayedGame {
  /** An arena's effort has this many numbers for each seat: moves, positions and nanoseconds. */
  static final int EFFORTS = 3;

  final Schedule<?> schedule;
  private final long number;

  /** The player in each seat. */
  final int[] lineup;

  /** Action ids, and the complement of a seat where it left. */
  final byte[] actions;

  /** A fingerprint of each round, in a run that watches for repeats. */
  final long[] prints;

  private final Outcome outcome;

  /** The seat whose failure ended the game, or -1, and every failure in order. */
  final int forfeiter;

  final List<Fault> faults;
  final long[] effort;

  PlayedGame(
      Schedule<?> schedule,
      long number,
      int[] lineup,
      MoveLog log,
      Outcome outcome,
      int forfeiter,
      List<Fault> faults,
      long[] effort) {
    this.schedule = schedule;
    this.number = number;
    this.lineup = lineup;
    this.actions = log.actions();
    this.prints = log.prints();
    this.outcome = outcome;
    this.forfeiter = forfeiter;
    this.faults = faults;
    this.effort = effort;
  }

  /** The name of the player in each seat, as the results give it. */
  public List<String> players() {
    return Lists.map(Lists.of(lineup), schedule.names::get);
  }

  /** Its number in the run. */
  public long number() {
    return number;
  }

  /** Its length in moves. */
  public int length() {
    return actions.length;
  }

  /** How it ended. */
  public Outcome outcome() {
    return outcome;
  }

  /**
   * The game move by move, with its number as the tag {@code Game}, an arena's {@code Players} by
   * seat, and any agent's failure as {@code Fault}.
   */
  public Match<?> match() {
    Game<?> game = schedule.game;
    Match<?> match = Match.start(game, Chance.seeded(schedule.seedOf(number)));
    for (Map.Entry<String, String> tag : tags().entrySet()) {
      match = match.withTag(tag.getKey(), tag.getValue());
    }
    for (byte action : actions) {
      match = action < 0 ? match.leave(~action) : match.play(game.moves().get(action));
    }
    return forfeiter < 0 ? match : match.forfeit(forfeiter);
  }

  /** The record of {@link #match}, which is much quicker to get this way. */
  public String toRecord() {
    return faults.isEmpty() && forfeiter < 0 && Trial.isBuiltIn(schedule.game)
        ? Transcript.of(
            schedule.game, Chance.seeded(schedule.seedOf(number)), tags(), actions, outcome)
        : match().toRecord();
  }

  private Map<String, String> tags() {
    Map<String, String> tags = new LinkedHashMap<>(Map.of("Game", Long.toString(number)));
    if (schedule.rotates) {
      tags.put("Players", String.join(",", players()));
    }
    if (!faults.isEmpty()) {
      tags.put("Fault", String.join("; ", Lists.map(faults, fault -> fault.reason)));
    }
    return tags;
  }
}
