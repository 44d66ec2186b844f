package games.iroko.cli.play;

import games.iroko.cli.report.Figures;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Event;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.whyo.WhyoEvent;
import java.util.List;
import java.util.function.IntPredicate;

/** Tells what has happened, as one seat saw it. */
final class Narrator {
  /** A sowing can have thousands of laps. Only this many are told at each end of it. */
  private static final int LAPS_TOLD = 4;

  private final Terminal terminal;
  private final Seats seats;

  Narrator(Terminal terminal, Seats seats) {
    this.terminal = terminal;
    this.seats = seats;
  }

  /** Tells the last move, or the deal if there is none. */
  void tellLatest(Match<?> match, int viewer) {
    tell(Update.latest(match, viewer).events());
  }

  /** Tells everything from the last move that one of some seats made, or else from the deal. */
  void tellSinceTurnOf(IntPredicate movers, Match<?> match, int viewer) {
    int seen = match.length() - 1;
    while (seen >= 0 && !movers.test(match.at(seen).state().turn())) {
      seen--;
    }
    match.updatesSince(viewer, seen).forEach(update -> tell(update.events()));
  }

  private void tell(List<Event> events) {
    long laps = events.stream().filter(event -> event.kind() == WhyoEvent.Kind.LAP).count();
    long untold = laps > 2 * LAPS_TOLD + 1 ? laps - 2 * LAPS_TOLD : 0;
    int lap = 0;
    for (Event event : events) {
      boolean isLap = event.kind() == WhyoEvent.Kind.LAP;
      lap += isLap ? 1 : 0;
      if (!isLap || lap <= LAPS_TOLD || lap > LAPS_TOLD + untold) {
        terminal.out().println("  " + event.sentence(seats::name));
      } else if (lap == LAPS_TOLD + 1) {
        terminal.out().println("  ... " + Figures.whole(untold) + " more laps ...");
      }
    }
  }
}
