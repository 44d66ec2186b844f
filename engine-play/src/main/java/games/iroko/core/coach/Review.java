package games.iroko.core.coach;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Lists;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A game gone through move by move, with a {@link Verdict} on each. Every move is judged only by
 * what its seat could know. Immutable.
 *
 * <p>A quick look at every move finds the suspects. Each suspect is then judged by the very search
 * that gives a hint there, so a review contradicts a hint only with a proof.
 */
public final class Review {
  /** The budget of a whole game of any length, in hints. */
  public static final int HINTS = 90;

  /** Past this many moves, a share of the budget would be too small to tell anything. */
  private static final int MOST_MOVES = 2_000;

  private static final int MOST_THAT_MATTER = 3;

  private final List<Verdict> moves;
  private final List<Habit> habits;
  private final Scale scale;

  private Review(List<Verdict> moves, List<Habit> habits, Scale scale) {
    this.habits = List.copyOf(habits);
    this.moves = List.copyOf(moves);
    this.scale = scale;
  }

  /** Reviews one seat's moves, or every seat's for {@link View#SPECTATOR}. */
  public static Review of(Match<?> match, int seat) {
    return of(match, seat, coach -> coach);
  }

  /**
   * Reviews with an analyst that is made from the usual coach, such as one that consults tables. It
   * must give a candidate for every legal move. What it does not prove is left to the hint.
   */
  public static Review of(Match<?> match, int seat, UnaryOperator<Agent<View>> analyst) {
    return of(match, seat, analyst, Analysis.positions(match.state().game()), HINTS);
  }

  /**
   * Reviews on a budget of your own, such as a phone's.
   *
   * @param positions those of a hint, as given to {@link Analysis#of(Match, int)}
   * @param hints the budget for all seats together, as a number of such hints; usually 90
   */
  public static Review of(Match<?> match, int seat, int positions, int hints) {
    return of(match, seat, coach -> coach, positions, hints);
  }

  /** The same with both an analyst and a budget. */
  public static Review of(
      Match<?> match, int seat, UnaryOperator<Agent<View>> analyst, int positions, int hints) {
    Checks.within("positions", positions, 1, Integer.MAX_VALUE);
    Checks.within("hints", hints, 1, Integer.MAX_VALUE);
    Game<?> game = match.state().game();
    Checks.within("a seat", seat, View.SPECTATOR, game.seats() - 1);
    // A third of the budget is for the quick look. No share depends on the seat that is asked for,
    // so a move gets the same verdict in every review.
    long share = (long) positions * hints / 3 / Math.max(1, Math.min(match.length(), MOST_MOVES));
    Agent<View> quick =
        analyst.apply(Analysis.coach(game, Math.max(1, Math.min(share, positions / 4))));
    List<Verdict> verdicts = glance(match, seat, quick);
    Agent<View> hint = Analysis.coach(game, positions);
    int[] checks = new int[game.seats()];
    List<Verdict> worstFirst = new ArrayList<>(verdicts);
    worstFirst.sort(Comparator.comparingDouble(verdict -> -verdict.gap()));
    verdicts.clear();
    for (Verdict verdict : worstFirst) {
      if (!verdict.isSuspect()) {
        verdicts.add(verdict);
      } else if (checks[verdict.seat()]++ < 2L * hints / 3 / game.seats()) {
        Match<?> before = match.at(verdict.number() - 1);
        verdicts.add(verdict.checkedAgainst(before.ask(hint, Analysis.SEED)));
      } else {
        verdicts.add(verdict.unchecked());
      }
    }
    verdicts.sort(Comparator.comparingInt(Verdict::number));
    Match<?> any = Match.start(game, Chance.seeded(Analysis.SEED));
    Scale scale = any.ask(quick, Analysis.SEED).scale();
    return new Review(verdicts, Habit.of(match, verdicts, scale), scale);
  }

  private static List<Verdict> glance(Match<?> match, int seat, Agent<View> quick) {
    List<Move> played = match.moves();
    List<Verdict> verdicts = new ArrayList<>();
    for (Match<?> before : match.walk(0)) {
      int index = before.length();
      int mover = before.state().turn();
      if (index < played.size()
          && !(played.get(index) instanceof Leave)
          && (seat == View.SPECTATOR || seat == mover)) {
        Move move = played.get(index);
        verdicts.add(
            index < MOST_MOVES
                ? new Verdict(index + 1, mover, move, before.ask(quick, Analysis.SEED))
                : new Verdict(index + 1, mover, move, unscored(before, move)).unchecked());
      }
    }
    return verdicts;
  }

  private static Decision unscored(Match<?> before, Move move) {
    return Decision.of(move)
        .withScale(Scale.NONE)
        .withCandidates(
            Lists.map(before.state().legalMoves(), each -> Decision.Candidate.of(each, 0)));
  }

  /** A verdict for each move that was reviewed, in order. A leave is no move, and gets none. */
  public List<Verdict> moves() {
    return moves;
  }

  /** The three or fewer worst mistakes, in order of play. A losing one is worse than any other. */
  public List<Verdict> mattered() {
    List<Verdict> worst = new ArrayList<>(moves);
    worst.removeIf(verdict -> !verdict.isMistake());
    worst.sort(
        (a, b) ->
            a.grade() == b.grade()
                ? Double.compare(b.loss(), a.loss())
                : b.grade().compareTo(a.grade()));
    List<Verdict> few = new ArrayList<>(worst.subList(0, Math.min(MOST_THAT_MATTER, worst.size())));
    few.sort(Comparator.comparingInt(Verdict::number));
    return Collections.unmodifiableList(few);
  }

  /** The kinds of error that are clearly costly together, by seat. Only Whot has any. */
  public List<Habit> habits() {
    return habits;
  }

  /** What the scores and the losses measure. */
  public Scale scale() {
    return scale;
  }

  /** The kind of score that the losses count. */
  public Decision.Unit unit() {
    return scale.unit();
  }

  /** The whole review in a sentence or two: how many mistakes it found, and how sure that is. */
  public Message summary() {
    int mistakes = 0;
    int unjudged = 0;
    boolean proven = true;
    for (Verdict verdict : moves) {
      mistakes += verdict.isMistake() ? 1 : 0;
      unjudged += verdict.grade() == Verdict.Grade.UNJUDGED ? 1 : 0;
      proven &= verdict.isExact() || verdict.grade() == Verdict.Grade.FORCED;
    }
    String found = mistakes == 0 ? "no mistake" : count(mistakes, "mistake");
    String habitual = habits.isEmpty() ? "" : ", and " + count(habits.size(), "costly habit");
    String caveat =
        unjudged > 0
            ? " The game is so long that it left " + count(unjudged, "move") + " unjudged."
            : proven
                ? ""
                : " Some of its verdicts are estimates, which can miss a small loss or a deep one.";
    return Message.of(
        mistakes == 0 ? "no-mistakes" : "mistakes",
        "The review found "
            + found
            + " in "
            + count(moves.size(), "move")
            + habitual
            + "."
            + caveat,
        "mistakes",
        mistakes,
        "moves",
        moves.size(),
        "unjudged",
        unjudged,
        "proven",
        proven);
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** This review as new plain data, which any JSON library can write. */
  public Map<String, Object> data() {
    return Data.of(
        "unit",
        scale,
        "label",
        scale.label().data(),
        "summary",
        summary().data(),
        "moves",
        Lists.map(moves, Verdict::data),
        "mattered",
        Lists.map(mattered(), Verdict::number),
        "habits",
        Lists.map(habits, Habit::data));
  }
}
