package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import java.util.ArrayList;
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

  private Simulation() {}

  /**
   * Plays the run.
   *
   * @param players one for each seat, or one for all
   * @throws BadInputException for any other number of players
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

  private static final class Batch {
    final Tally tally;
    final List<PlayedGame> games = new ArrayList<>();

    Batch(Tally tally) {
      this.tally = tally;
    }
  }

  private static <V extends View> Tally start(
      Game<V> game,
      List<? extends Player<? super V>> players,
      Run run,
      @Nullable Consumer<PlayedGame> listener) {
    // Openings are the random player's own moves, so they change nothing here.
    boolean playOut =
        listener == null && Collections.frequency(players, Player.random()) == players.size();
    Tally total = new Tally(game);
    Batches.<Batch>play(
        run,
        playOut ? PLAYED_TOGETHER : 1,
        (from, to) -> {
          Batch batch = new Batch(new Tally(game));
          if (playOut) {
            game.start(Chance.seeded(0))
                .simulator()
                .playouts(
                    run.seed(), from, to, (end, moves) -> batch.tally.add(moves, Outcome.of(end)));
            return batch;
          }
          Referee<V> referee = new Referee<>(game, run, run.openingsOr(0), false);
          for (long number = from; number < to && !run.isCancelled(); number++) {
            PlayedGame played = referee.play(number, run.seedOf(number), players);
            batch.tally.add(played);
            if (listener != null) {
              batch.games.add(played);
            }
          }
          return batch;
        },
        batch -> {
          total.add(batch.tally);
          if (listener != null) {
            batch.games.forEach(listener);
          }
        });
    return total;
  }
}
