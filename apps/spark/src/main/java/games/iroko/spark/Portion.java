package games.iroko.spark;

import games.iroko.cli.report.CsvRows;
import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;
import java.io.Serializable;
import java.util.Iterator;
import java.util.function.Consumer;

/**
 * The totals and text of games that follow each other. It is no record, which Kryo cannot write.
 */
final class Portion implements Serializable {
  private static final long serialVersionUID = 1;

  /** A task holds the text of about this many games at a time. */
  private static final int GAMES = 2000;

  private static final int MOST_STRETCHES = 1_000_000;

  private final Serializable totals;
  private final StringBuilder rows = new StringBuilder();
  private final StringBuilder records = new StringBuilder();

  private Portion(Plan plan, boolean arena, boolean header, boolean withRows, boolean withRecords) {
    rows.append(header ? CsvRows.header(plan.game().seats(), arena) : "");
    Consumer<PlayedGame> listener =
        game -> {
          rows.append(withRows ? CsvRows.row(game, arena) : "");
          records.append(withRecords ? game.toRecord() : "");
        };
    if (arena) {
      totals = Arena.play(plan.game(), plan.players(), plan.run(), listener);
    } else {
      totals =
          withRows || withRecords
              ? Simulation.play(plan.game(), plan.players(), plan.run(), listener)
              : plan.simulate();
    }
  }

  /** Plays a task's games as they are asked for. Its rows start with a header, as its file will. */
  static Iterator<Portion> play(Plan task, int step, boolean arena, boolean rows, boolean records) {
    int count = rows || records ? (int) Math.min(MOST_STRETCHES, task.games() / GAMES + 1) : 1;
    return task.split(count, step).stream()
        .map(part -> new Portion(part, arena, part.firstGame() == task.firstGame(), rows, records))
        .iterator();
  }

  static Serializable sum(Serializable one, Serializable other) {
    return one instanceof Tally tally
        ? tally.plus((Tally) other)
        : ((Standings) one).plus((Standings) other);
  }

  /** A {@link Tally} or {@link Standings}. */
  Serializable totals() {
    return totals;
  }

  String rows() {
    return unended(rows);
  }

  String records() {
    return unended(records);
  }

  /** Spark adds the last line end itself. */
  private static String unended(StringBuilder text) {
    return text.substring(0, text.length() - 1);
  }
}
