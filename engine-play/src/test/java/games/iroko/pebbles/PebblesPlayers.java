package games.iroko.pebbles;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.search.Budget;
import games.iroko.core.search.MonteCarlo;
import games.iroko.core.spi.Fields;
import java.util.List;

/** The named players of {@link Pebbles}. */
public final class PebblesPlayers implements Player.Provider {
  @Override
  public List<String> names(Game<?> game) {
    return game.name().equals(Pebbles.BOOK.name())
        ? List.of("greedy", "expert", "coach")
        : List.of();
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    if (name.equals("greedy")) {
      return Player.ofPolicy(
          name, options.number("best", 100, 0, 100), () -> (heap, action) -> action);
    }
    Budget budget = Budget.read(options, 5000);
    MonteCarlo search = MonteCarlo.of(budget);
    return Player.of(
        name,
        () ->
            name.equals("coach")
                ? turn -> search.scoreEveryMove(turn, turn.view()::sampleInto)
                : search);
  }
}
