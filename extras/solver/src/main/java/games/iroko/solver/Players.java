package games.iroko.solver;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Readiness;
import games.iroko.core.spi.Fields;
import games.iroko.whyo.Whyo;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** The solver's players by name. The provider is nested, so that no program can name it. */
final class Players {
  /** A few seconds. Most moves need a small part of it. */
  private static final int POSITIONS = 30_000_000;

  private Players() {}

  /** Makes {@code perfect} known. Public only for {@code ServiceLoader}. */
  public static final class Provider implements Player.Provider {
    /** For {@code ServiceLoader}. */
    public Provider() {}

    @Override
    public List<String> names(Game<?> game) {
      return game instanceof Whyo ? List.of("perfect") : List.of();
    }

    @Override
    public Player<View> player(Game<?> game, String name, Fields options) {
      Standard.checked(game);
      int counters = options.number("counters", Solver.usualCounters(), 4, Build.MOST_COUNTERS);
      int positions = options.number("positions", POSITIONS, 1, Integer.MAX_VALUE);
      int millis = options.number("millis", 0, 1, Integer.MAX_VALUE);
      long nanos = millis == 0 ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(millis);
      OnDemand shelf = new OnDemand(TableFolder.usual(), Layer.of(counters, false).counters());
      return Player.of(name, () -> new Perfect(shelf, Book.shipped(), positions, nanos))
          .withPreparation(shelf::fill);
    }
  }

  /**
   * Builds tables when the player gets ready, or else when a move first needs them. Larger ones are
   * ignored, so that runs repeat.
   */
  private static final class OnDemand implements Perfect.Shelf, TableFolder.Listener {
    private final TableFolder folder;
    private final int most;
    private final AtomicBoolean announced = new AtomicBoolean();
    private Tables tables = Tables.NONE;

    OnDemand(TableFolder folder, int most) {
      this.folder = folder;
      this.most = most;
    }

    synchronized void fill(Readiness readiness) {
      Book.shipped();
      TableFolder.Listener listener =
          new TableFolder.Listener() {
            @Override
            public void progress(String step, double share) {
              readiness.progress(step, share);
            }
          };
      if (tables.counters() < most) {
        tables = folder.withListener(listener).cancelledWhen(readiness::isCancelled).build(most);
      }
    }

    @Override
    public synchronized Tables upTo(int counters, BooleanSupplier cancelled) {
      int wanted = Math.min(counters, most);
      if (tables.counters() < wanted) {
        tables = folder.withListener(this).cancelledWhen(cancelled).build(wanted);
      }
      return tables;
    }

    @Override
    public void progress(String step, double share) {
      if (!announced.getAndSet(true)) {
        warn("perfect first builds its tables in " + folder + ", which can take a minute");
      }
    }
  }
}
