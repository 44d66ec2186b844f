package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.bulk.BulkPlay;
import games.iroko.core.internal.Trial;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays many games with the same player in each seat. Game g has the seed {@code mix(runSeed, g)}.
 */
public final class Simulation {
  /** Playouts step many games together, so a smaller batch would leave them mostly idle. */
  private static final int PLAYED_TOGETHER = 512;

  /** Lanes hold more games, and run at full cost until the last of them has ended. */
  private static final int PLAYED_IN_LANES = 8192;

  private Simulation() {}

  /**
   * Plays the run.
   *
   * @param players one for each seat, or one for all
   * @throws BadInputException for any other number of players
   * @throws RunFailedException with the tally so far, if a failure ends the run
   */
  public static <V extends View> Tally play(
      Game<V> game, List<? extends Player<? super V>> players, Run run) {
    return start(game, seated(game, players), run, null);
  }

  /** Also gives each game to a listener, in game order, on the calling thread. */
  public static <V extends View> Tally play(
      Game<V> game,
      List<? extends Player<? super V>> players,
      Run run,
      Consumer<PlayedGame> listener) {
    return start(game, seated(game, players), run, listener);
  }

  private static <P> List<P> seated(Game<?> game, List<P> players) {
    if (players.size() != 1 && players.size() != game.seats()) {
      throw new BadInputException(
          game
              + " has "
              + game.seats()
              + " seats, so name "
              + game.seats()
              + " players or one for all, not "
              + players.size());
    }
    return players.size() == 1
        ? Collections.nCopies(game.seats(), players.get(0))
        : List.copyOf(players);
  }

  private static <V extends View> Tally start(
      Game<V> game,
      List<? extends Player<? super V>> players,
      Run run,
      @Nullable Consumer<PlayedGame> listener) {
    Trial.require(game);
    if (run.sprt() != null) {
      throw new BadInputException("a sequential test needs an arena, where players swap seats");
    }
    Schedule<V> schedule = new Schedule<>(game, players, run);
    Tally total = new Tally(new Evidence(schedule));
    BulkPlay path = listener == null ? BulkPlays.fastest(schedule) : null;
    if (path != null) {
      playOut(path, schedule, total);
    } else {
      Consumer<PlayedGame> results = total::add;
      new Series<>(schedule, listener == null ? results : results.andThen(listener), () -> false)
          .play(total, total.evidence);
    }
    return total;
  }

  private static void playOut(BulkPlay path, Schedule<?> schedule, Tally total) {
    Run run = schedule.run;
    total.path = path.name();
    Throwable failure =
        new Batches<Tally>(run)
            .play(
                run.firstGame(),
                schedule.end(),
                path.name().equals(BulkPlays.KERNEL.name()) ? PLAYED_TOGETHER : PLAYED_IN_LANES,
                (from, to, finished) -> {
                  Tally batch = new Tally(total.evidence.blank());
                  path.play(
                      schedule.game,
                      schedule.players.get(0),
                      schedule.openings,
                      run.seed(),
                      from,
                      to,
                      (end, moves, prints) -> batch.add(moves, Outcome.of(end), prints));
                  batch.evidence.cover(run.seed(), from, to);
                  finished.accept(batch);
                },
                batch -> {
                  total.add(batch);
                  run.report(total.games());
                  return true;
                },
                () -> {});
    if (failure != null) {
      throw RunFailedException.of(
          "a game from " + (run.firstGame() + total.games()) + " on", failure, total);
    }
  }
}
