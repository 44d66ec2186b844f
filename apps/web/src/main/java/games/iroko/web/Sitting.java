package games.iroko.web;

import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import games.iroko.whyo.Whyo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One human against machines of one level. */
final class Sitting {
  /** The tag in which the terminal keeps its seats too, so that a save opens in both. */
  static final String AGENTS = "Agents";

  private static final List<String> LEVELS = List.of("easy", "medium", "hard", "expert");
  private static final int MOVES_RETOLD = 6;

  private final Match<?> match;
  private final Game<?> game;
  private final int you;
  private final String level;

  /** A record that names no seats is played from seat 0 against medium. */
  Sitting(Match<?> match) {
    this.match = match;
    game = match.state().game();
    List<String> agents = Text.split(match.tags().getOrDefault(AGENTS, "").replace(':', ','), ',');
    agents.removeIf(word -> word.contains("="));
    int human = agents.indexOf("human");
    you = human < 0 || human >= game.seats() ? 0 : human;
    agents.retainAll(LEVELS);
    level = agents.isEmpty() ? "medium" : agents.get(0);
  }

  /** The table, what led to it, and the machine's last decision, which comes out the same again. */
  Map<String, Object> opened() {
    List<Move> moves = match.moves();
    int from = Math.max(0, moves.size() - MOVES_RETOLD);
    List<Object> past = new ArrayList<>();
    Match<?> before = null;
    Match<?> machineTurn = null;
    for (Match<?> now : match.at(moves.size()).walk(from)) {
      if (before != null) {
        machineTurn = before.state().turn() == you ? machineTurn : before;
        past.add(events(now));
      }
      before = now;
    }
    Map<String, Object> frame = Data.with(frame(match), "past", past);
    if (machineTurn != null) {
      Decision decision = decide(machineTurn);
      if (decision.move().equals(moves.get(machineTurn.length()))) {
        frame.put("decision", explain(machineTurn, decision));
      }
    }
    return frame;
  }

  Map<String, Object> play(String move) {
    Match<?> next = match.play(you, move);
    return Data.with(frame(next), "events", events(next));
  }

  Map<String, Object> think() {
    Decision decision = decide(match);
    Match<?> next = match.play(decision.move());
    return Data.with(frame(next), "events", events(next), "decision", explain(match, decision));
  }

  private Decision decide(Match<?> at) {
    return at.ask(Player.named(game, level).newAgent(), at.chance().seed().orElse(0));
  }

  private String name(int seat) {
    return seat == you
        ? "You"
        : game.seats() == 2 ? "Machine" : "Machine " + Math.floorMod(seat - you, game.seats());
  }

  private Map<String, Object> frame(Match<?> at) {
    View view = at.view(you);
    Map<String, Object> frame =
        Data.of(
            "record",
            at.toRecord(),
            "level",
            level,
            "names",
            Data.bySeat(game.seats(), this::name),
            "view",
            view.data());
    return view.isOver() ? Data.with(frame, "score", score(view.outcome())) : frame;
  }

  /**
   * How big a win is. In Whyo, the human's percentage of the counters taken; in Whot, how many
   * points the other hands hold on average beyond the human's.
   */
  private long score(Outcome outcome) {
    int own = outcome.scores().get(you);
    int all = outcome.scores().stream().mapToInt(Integer::intValue).sum();
    return Math.round(
        game instanceof Whyo
            ? 100.0 * own / Math.max(1, all)
            : (all - own) / (game.seats() - 1.0) - own);
  }

  private List<Map<String, Object>> events(Match<?> at) {
    return at.lastEvents(you).stream()
        .map(event -> Data.with(event.data(), "sentence", event.sentence(this::name)))
        .toList();
  }

  private Map<String, Object> explain(Match<?> at, Decision decision) {
    return Data.with(decision.data(), "name", name(at.state().turn()));
  }
}
