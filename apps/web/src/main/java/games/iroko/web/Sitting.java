package games.iroko.web;

import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import games.iroko.whot.WhotEvent;
import games.iroko.whot.WhotView;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoEvent;
import games.iroko.whyo.WhyoView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
  Json opened() {
    List<Move> moves = match.moves();
    int from = Math.max(0, moves.size() - MOVES_RETOLD);
    List<Json> past = new ArrayList<>();
    Match<?> before = null;
    Match<?> machineTurn = null;
    for (Match<?> now : match.at(moves.size()).walk(from)) {
      if (before != null) {
        machineTurn = before.state().turn() == you ? machineTurn : before;
        past.add(events(now));
      }
      before = now;
    }
    Json frame = frame(match).put("past", past);
    if (machineTurn != null) {
      Decision decision = decide(machineTurn);
      if (decision.move().equals(moves.get(machineTurn.length()))) {
        frame.put("decision", explain(machineTurn, decision));
      }
    }
    return frame;
  }

  Json play(String move) {
    Match<?> next = match.play(you, move);
    return frame(next).put("move", events(next));
  }

  Json think() {
    Decision decision = decide(match);
    Match<?> next = match.play(decision.move());
    return frame(next).put("move", events(next)).put("decision", explain(match, decision));
  }

  private Decision decide(Match<?> at) {
    return at.ask(Player.named(game, level).newAgent(), at.chance().seed().orElse(0));
  }

  private String name(int seat) {
    return seat == you
        ? "You"
        : game.seats() == 2 ? "Machine" : "Machine " + Math.floorMod(seat - you, game.seats());
  }

  private List<Integer> seats() {
    return IntStream.range(0, game.seats()).boxed().toList();
  }

  private Json frame(Match<?> at) {
    View view = at.view(you);
    Json frame =
        new Json()
            .put("record", at.toRecord())
            .put("game", game.name())
            .put("rules", game)
            .put("level", level)
            .put("you", you)
            .put("turn", view.turn())
            .each("names", seats(), this::name)
            .put("legal", view.legalMoves())
            .put(
                "table",
                view instanceof WhyoView board
                    ? Tables.board(board)
                    : Tables.table((WhotView) view, seats()));
    if (view.isOver()) {
      Outcome outcome = view.outcome();
      frame.put(
          "outcome",
          new Json()
              .put("ranks", outcome.ranks())
              .put("scores", outcome.scores())
              .put("winner", outcome.winner().orElse(-1))
              .put("score", score(outcome)));
    }
    return frame;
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

  private Json events(Match<?> at) {
    return new Json()
        .each(
            "events",
            at.lastEvents(you),
            event -> {
              Json json =
                  new Json()
                      .put("kind", Text.word(event.kind()))
                      .put("sentence", event.sentence(this::name));
              return event instanceof WhyoEvent sown
                  ? json.put("seat", sown.seat())
                      .put("hole", sown.hole().map(Hole::id).orElse(-1))
                      .put("count", sown.count())
                      .put("counters", sown.counters())
                  : json.put("seat", ((WhotEvent) event).seat());
            });
  }

  private Json explain(Match<?> at, Decision decision) {
    return new Json()
        .put("name", name(at.state().turn()))
        .put("move", decision.move())
        .put("random", decision.isRandom())
        .put("positions", decision.positionsExamined())
        .put("depth", decision.depth())
        .put("line", decision.line())
        .each(
            "candidates",
            decision.candidates(),
            candidate ->
                new Json()
                    .put("move", candidate.move())
                    .put("score", candidate.score())
                    .put("bound", candidate.isUpperBound()));
  }
}
