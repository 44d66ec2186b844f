package games.iroko.pebbles;

import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.spi.HiddenGame;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.List;

/**
 * A game of chance and secrets for the tests. Each seat has a hidden die, and draws more until it
 * stands or may draw no more. The highest total wins, unless it is over twice a die's faces.
 */
public final class Pontoon implements Game.Provider {
  private static final Option SEATS = Option.number("seats", 2, 2, 4, "Seats.");
  private static final Option FACES = Option.number("faces", 6, 2, 100, "The faces of a die.");
  private static final Option DRAWS = Option.number("draws", 3, 1, 40, "The most dice to draw.");
  private static final RuleBook BOOK =
      RuleBook.of("pontoon", SEATS, FACES, DRAWS).withEverydayWords("faces", "totals");

  @Override
  public RuleBook ruleBook() {
    return BOOK;
  }

  @Override
  public Game<View> game(Settings settings) {
    return new HiddenGame(settings, List.of("draw-1", "draw-2", "stand")) {
      @Override
      public int seats() {
        return settings.number(SEATS);
      }

      @Override
      protected Position newPosition() {
        return new Table(seats(), settings.number(FACES), settings.number(DRAWS));
      }
    };
  }

  /** A seat's total on a simulator of this game, which may be a guess. */
  public static int total(Simulator table, int seat) {
    return ((Table) table).totals[seat];
  }

  private static final class Table extends HiddenGame.Position {
    private static final int STAND = 2;
    private final int faces;
    private final int draws;
    private final int[] totals;
    private final int[] drawn;
    private final int[] stood;
    private final int[] next;

    Table(int seats, int faces, int draws) {
      this.faces = faces;
      this.draws = draws;
      totals = part("totals", seats, 0, faces * (draws + 1));
      drawn = part("drawn", seats, 0, draws);
      stood = part("stood", seats, 0, 1);
      next = part("next", 1, 0, seats - 1);
    }

    private int dice(int count) {
      return count == 0 ? 0 : 1 + roll(faces) + dice(count - 1);
    }

    private boolean isDone(int seat) {
      return stood[seat] == 1 || drawn[seat] == draws;
    }

    @Override
    protected void deal() {
      for (int seat = 0; seat < totals.length; seat++) {
        totals[seat] = dice(1);
      }
    }

    @Override
    protected void hide(int viewer) {
      for (int seat = 0; seat < totals.length; seat++) {
        totals[seat] = seat == viewer || isOver() ? totals[seat] : HIDDEN;
      }
    }

    @Override
    protected void guess() {
      for (int seat = 0; seat < totals.length; seat++) {
        totals[seat] = totals[seat] == HIDDEN ? dice(1 + drawn[seat]) : totals[seat];
      }
    }

    @Override
    public int turn() {
      return isDone(next[0]) ? -1 : next[0];
    }

    @Override
    public long legal() {
      return isOver() ? 0 : drawn[next[0]] + 2 > draws ? 0b101 : 0b111;
    }

    @Override
    public void apply(int action) {
      int seat = next[0];
      if (action == STAND) {
        stood[seat] = 1;
      } else {
        drawn[seat] += action + 1;
        totals[seat] += dice(action + 1);
      }
      do {
        next[0] = (next[0] + 1) % totals.length;
      } while (next[0] != seat && isDone(next[0]));
    }

    @Override
    public int score(int seat) {
      return isOver() && totals[seat] <= 2 * faces ? totals[seat] : 0;
    }

    /** Whether the last move was a draw, after which the limit let the seat draw no more. */
    @Override
    public boolean isCutShort() {
      return stood[next[0]] == 0;
    }
  }
}
