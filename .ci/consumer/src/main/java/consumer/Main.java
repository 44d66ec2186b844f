package consumer;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.record.Match;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotView;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import java.util.List;

/** Uses the typed API, records and both kinds of service. */
public final class Main {
  private Main() {}

  /** Prints the moves of 200 random games of each game. */
  public static void main(String[] args) {
    Match<WhotView> match = Match.start(Whot.game("whot"), Chance.secure());
    match =
        match.play(match.ask(Player.named(match.state().game(), "expert").newAgent(), 1).move());
    if (!Match.fromRecord(match.toRecord()).equals(match)
        || Whyo.game("whyo").start().play(Hole.A).counters(Hole.B) != 7) {
      throw new IllegalStateException("wrong result");
    }
    System.out.println(moves("whyo") + " " + moves("whot"));
  }

  private static String moves(String rules) {
    Game<?> game = Games.parse(rules);
    Player.named(game, "hard"); // Refuses the name if the game's players are not found.
    return game + " " + Simulation.play(game, List.of(Player.random()), Run.of(200, 1)).moves();
  }
}
