package games.iroko.cli.play;

import games.iroko.cli.run.Plan;
import games.iroko.cli.run.TableWatch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who sits where in a game in the terminal. */
final class Seats {
  /** The record's tag that keeps them, as {@code --agents} lists them. */
  static final String TAG = "Agents";

  private static final String HUMAN = "human";

  private final List<String> names = new ArrayList<>();
  private final Map<Integer, Agent<View>> machines = new HashMap<>();

  Seats(Terminal terminal, Game<?> game, String agents) {
    List<String> given = Plan.names(agents);
    if (given.size() > game.seats()) {
      throw new BadInputException(
          game + " has " + game.seats() + " seats, but " + given.size() + " players are named");
    }
    for (int seat = 0; seat < game.seats(); seat++) {
      String name = given.get(Math.min(seat, given.size() - 1));
      if (name.strip().equalsIgnoreCase(HUMAN)) {
        names.add(HUMAN);
      } else {
        Player<View> player = Player.named(game, name);
        try (TableWatch watch = new TableWatch(terminal)) {
          player.getReady(watch);
        }
        names.add(player.name());
        machines.put(seat, agentOf(player));
      }
    }
  }

  /** A player that cannot make its agent fails at its turns, like any other that throws. */
  private static Agent<View> agentOf(Player<View> player) {
    try {
      return player.newAgent();
    } catch (Throwable fault) {
      return turn -> {
        throw new IllegalStateException("it could not start: " + Text.failure(fault), fault);
      };
    }
  }

  Optional<Agent<View>> machine(int seat) {
    return Optional.ofNullable(machines.get(seat));
  }

  boolean isHuman(int seat) {
    return seat >= 0 && !machines.containsKey(seat);
  }

  int humans() {
    return Collections.frequency(names, HUMAN);
  }

  /** The one human's seat. Several share a screen, so between their turns they are spectators. */
  int viewer() {
    return humans() == 1 ? names.indexOf(HUMAN) : View.SPECTATOR;
  }

  String name(int seat) {
    return seat == viewer()
        ? "You"
        : "Seat "
            + seat
            + (isHuman(seat) ? "" : " (" + Text.printable(names.get(seat).split(":", -1)[0]) + ")");
  }

  @Override
  public String toString() {
    return String.join(",", names);
  }
}
