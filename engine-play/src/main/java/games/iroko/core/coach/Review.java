package games.iroko.core.coach;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A game gone through move by move, with what each move lost against the best. Every move is judged
 * only by what its seat could know. Immutable.
 */
public final class Review {
  /** For a whole game, which then takes some seconds however long it is. */
  private static final long POSITIONS = 60_000_000;

  private static final long MOST_FOR_A_MOVE = 1_000_000;
  private static final long FEWEST_FOR_A_MOVE = 5_000;
  private static final int MOST_THAT_MATTER = 3;

  private final List<Verdict> moves;
  private final Decision.Unit unit;

  private Review(List<Verdict> moves, Decision.Unit unit) {
    this.unit = unit;
    this.moves = List.copyOf(moves);
  }

  /** Reviews one seat's moves, or every seat's for {@link View#SPECTATOR}. */
  public static Review of(Match<?> match, int seat) {
    return of(match, seat, coach -> coach);
  }

  /**
   * Reviews with an analyst that is made from the usual coach, such as one that consults tables. It
   * must give a candidate for every legal move.
   */
  public static Review of(Match<?> match, int seat, UnaryOperator<Agent<View>> analyst) {
    Game<?> game = match.state().game();
    Checks.within("a seat", seat, View.SPECTATOR, game.seats() - 1);
    List<Move> played = match.moves();
    // The budget leaves the seat out, so that a move gets the same verdict in every review.
    long positions =
        Math.max(
            FEWEST_FOR_A_MOVE, Math.min(MOST_FOR_A_MOVE, POSITIONS / Math.max(1, played.size())));
    Agent<View> agent = analyst.apply(Analysis.coach(game, positions));
    List<Verdict> verdicts = new ArrayList<>();
    for (Match<?> before : match.walk(0)) {
      int index = before.length();
      int mover = before.state().turn();
      if (index < played.size()
          && !(played.get(index) instanceof Leave)
          && (seat == View.SPECTATOR || seat == mover)) {
        verdicts.add(
            new Verdict(index + 1, mover, played.get(index), before.ask(agent, Analysis.SEED)));
      }
    }
    State<?> start = game.start(Chance.seeded(Analysis.SEED));
    Turn<View> any = Turn.of(start.view(start.turn()), List.of(), Dice.seeded(Analysis.SEED));
    return new Review(
        verdicts,
        verdicts.isEmpty() ? agent.decide(any).unit() : verdicts.get(0).analysis().unit());
  }

  /** A verdict for each move that was reviewed, in order. A leave is no move, and gets none. */
  public List<Verdict> moves() {
    return moves;
  }

  /** The few moves that lost most, in order of play. A loss that may be noise is not among them. */
  public List<Verdict> mattered() {
    List<Verdict> worst = new ArrayList<>(moves);
    worst.removeIf(verdict -> !verdict.isClearLoss());
    worst.sort((a, b) -> Double.compare(b.loss(), a.loss()));
    List<Verdict> few = new ArrayList<>(worst.subList(0, Math.min(MOST_THAT_MATTER, worst.size())));
    few.sort((a, b) -> Integer.compare(a.number(), b.number()));
    return Collections.unmodifiableList(few);
  }

  /** What the losses count. */
  public Decision.Unit unit() {
    return unit;
  }

  /**
   * The {@code unit}, the {@code moves} and the numbers of those that {@code mattered}, as new
   * plain data.
   */
  public Map<String, Object> data() {
    return Data.of(
        "unit",
        unit(),
        "moves",
        Lists.map(moves, Verdict::data),
        "mattered",
        Lists.map(mattered(), Verdict::number));
  }
}
