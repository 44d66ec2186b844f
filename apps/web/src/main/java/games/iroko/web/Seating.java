package games.iroko.web;

import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Who sits where, by a record's tags. With none, it is seat 0 against medium. */
final class Seating {
  /** The tag in which the terminal keeps its seats too, so that a save opens in both. */
  static final String AGENTS = "Agents";

  /**
   * The tag that says why a game sets no best score: {@code undo}, {@code hint} or {@code file}.
   */
  static final String UNSCORED = "Unscored";

  private static final String HUMAN = "human";
  private static final List<String> LEVELS = List.of("easy", "medium", "hard", "strong", "expert");
  private static final int RUNGS = 10;
  private static final int FULL_EFFORT = 500_000;

  final int you;
  final String level;
  private final int seats;
  private final List<String> agents = new ArrayList<>();

  Seating(Match<?> match) {
    seats = match.state().game().seats();
    for (String word : Text.split(match.tag(AGENTS).orElse("").toLowerCase(Locale.ROOT), ',')) {
      boolean isOption = word.contains("=") && !word.contains(":");
      if (!isOption && agents.size() < seats) {
        agents.add(word.trim());
      }
    }
    you = Math.max(0, agents.indexOf(HUMAN));
    level =
        agents.stream()
            .map(Seating::levelOf)
            .filter(l -> !l.isEmpty())
            .findFirst()
            .orElse("medium");
  }

  /** The level nearest to an agent, or nothing. A file cannot make the page think for hours. */
  private static String levelOf(String agent) {
    for (int rung = 1; rung <= RUNGS; rung++) {
      if (agent.equals("ladder:level=" + rung)) {
        return agent;
      }
    }
    String name = agent.substring(0, (agent + ":").indexOf(':'));
    return name.equals("ladder") ? "ladder:level=5" : LEVELS.contains(name) ? name : "";
  }

  boolean hasOneHuman() {
    return Collections.frequency(agents, HUMAN) == 1;
  }

  /** The seats as the page fills them, for the tag. */
  String agents() {
    List<String> all = new ArrayList<>(Collections.nCopies(seats, level));
    all.set(you, HUMAN);
    return String.join(",", all);
  }

  String name(int seat) {
    return seat == you
        ? "You"
        : seats == 2 ? "Machine" : "Machine " + Math.floorMod(seat - you, seats);
  }

  /** A seat's name in a game that may be someone else's. */
  String strangersName(int seat) {
    boolean isMachine =
        !agents.isEmpty() && !levelOf(agents.get(Math.min(seat, agents.size() - 1))).isEmpty();
    return (isMachine ? "Machine " : "Player ") + (seat + 1);
  }

  /**
   * What the machine plays there, which comes out the same each time. In a build that can afford a
   * hint only few positions, the top levels search less too.
   */
  Decision decide(Match<?> at, int effort) {
    boolean isTop = level.equals("expert") || level.equals("ladder:level=" + RUNGS);
    String player = isTop && effort < FULL_EFFORT ? "expert:positions=" + 2 * effort : level;
    return at.ask(Player.named(at.state().game(), player).newAgent(), at.chance().seed().orElse(0));
  }
}
