package games.iroko.cli.run;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.solver.TableFolder;
import games.iroko.solver.Tables;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Reviews games, with exact values for Whyo wherever there are tables. */
public final class Reviewer {
  /** Tables this small are built in a second, so every review has them. */
  private static final int ALWAYS_EXACT = 12;

  private final Terminal terminal;
  private @Nullable Tables tables;

  /** It touches no table until it meets standard Whyo. */
  public Reviewer(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Reviews a seat's moves, or everyone's for the spectator. */
  public Review review(Match<?> match, int seat) {
    if (tables == null && isSolvable(match.state().game())) {
      tables = openTables();
    }
    return tables == null ? Review.of(match, seat) : Review.of(match, seat, tables::exact);
  }

  private static boolean isSolvable(Game<?> game) {
    try {
      Tables.checkRules(game);
      return true;
    } catch (BadInputException otherRules) {
      return false;
    }
  }

  private Tables openTables() {
    try (TableWatch watch = new TableWatch(terminal)) {
      TableFolder folder = TableFolder.usual().withListener(watch);
      try {
        folder.build(ALWAYS_EXACT);
      } catch (UncheckedIOException e) {
        terminal.error(e.getMessage() + "; fewer losses will be exact");
      }
      return folder.open();
    }
  }
}
