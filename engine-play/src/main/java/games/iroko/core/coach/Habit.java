package games.iroko.core.coach;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Shipped;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One seat's errors of one kind, which may be too small to blame singly. Immutable. */
public final class Habit {
  /** A habit has cost at least this share of an even game's chances. */
  private static final double LEAST = 0.07;

  /** Where most occasions show a gap, each counts as far as it exceeds this part of its error. */
  private static final double NOISE = 0.25;

  /** A seat that chose alike at nine in ten of so many occasions, or more, does so as a rule. */
  private static final int FEWEST_OCCASIONS = 3;

  /** What a seat did where a kind of move was open to it, beside a move of another kind. */
  private static final class Count {
    final List<Verdict> errors = new ArrayList<>();
    int occasions;
    int times;

    /** One blunder makes no habit, so the worst error counts only where the seat has a rule. */
    boolean isCostly(int seats) {
      double likely = 0;
      double clear = 0;
      double worst = 0;
      for (Verdict move : errors) {
        likely += Math.max(0, move.gap() - NOISE * move.error());
        clear += Math.max(0, move.gap() - move.error());
        worst = Math.max(worst, move.gap() - move.error());
      }
      double least = LEAST / seats;
      boolean isRule = occasions >= FEWEST_OCCASIONS && 10 * times >= 9 * occasions;
      boolean isOften = errors.size() > 1 && 2 * errors.size() >= times;
      return clear - worst > least
          || (isRule && (clear > 3 * least || (isOften && likely > least / 2)));
    }
  }

  private final Message kind;
  private final Count count;
  private final Scale scale;

  private Habit(Message kind, Count count, Scale scale) {
    this.kind = kind;
    this.count = count;
    this.scale = scale;
  }

  /** The habits that these verdicts show, by seat. */
  static List<Habit> of(Match<?> match, List<Verdict> verdicts, Scale scale) {
    Game<?> game = match.state().game();
    List<Habit> habits = new ArrayList<>();
    if (!(Games.provider(game.name()).orElse(null) instanceof Shipped kinds)) {
      return habits;
    }
    List<Map<Message, Count>> bySeat = Data.bySeat(game.seats(), seat -> new LinkedHashMap<>());
    int next = 0;
    for (Match<?> before : match.walk(0)) {
      if (next < verdicts.size() && verdicts.get(next).number() == before.length() + 1) {
        Verdict move = verdicts.get(next++);
        count(move, before.view(move.seat()), kinds, bySeat.get(move.seat()));
      }
    }
    bySeat.forEach(own -> own.forEach((kind, count) -> habits.add(new Habit(kind, count, scale))));
    habits.removeIf(habit -> !habit.count.isCostly(game.seats()));
    return habits;
  }

  private static void count(Verdict move, View view, Shipped kinds, Map<Message, Count> counts) {
    Map<Message, Boolean> isChosen = new LinkedHashMap<>();
    for (Move one : view.legalMoves()) {
      for (Move other : view.legalMoves()) {
        kinds
            .habit(view, one, other)
            .ifPresent(
                kind -> isChosen.merge(kind, one.equals(move.played().move()), (a, b) -> a || b));
      }
    }
    isChosen.forEach(
        (kind, chosen) -> {
          Count count = counts.computeIfAbsent(kind, key -> new Count());
          count.occasions++;
          count.times += chosen ? 1 : 0;
          if (move.gap() > 0
              && kinds
                  .habit(view, move.played().move(), move.advised().move())
                  .equals(Optional.of(kind))) {
            count.errors.add(move);
          }
        });
  }

  /** The seat that has it. */
  public int seat() {
    return count.errors.get(0).seat();
  }

  /** Its kind, such as {@code needless-draws}. */
  public String code() {
    return kind.code();
  }

  /** The moves at which it cost something, in order. */
  public List<Verdict> moves() {
    return Collections.unmodifiableList(count.errors);
  }

  /** The sum of their gaps. */
  public double loss() {
    double sum = 0;
    for (Verdict move : count.errors) {
      sum += move.gap();
    }
    return sum;
  }

  /** The habit and its cost, in a sentence or two. */
  @Override
  public String toString() {
    return (kind + ": " + count.times + " times in " + count.occasions + ". ")
        + ("It was worse at " + count.errors.size() + " of those, which cost about ")
        + (scale.amount(loss()) + " in all.");
  }

  Map<String, Object> data() {
    return Data.of(
        "seat", seat(),
        "code", code(),
        "moves", Lists.map(moves(), Verdict::number),
        "loss", loss(),
        "text", toString());
  }
}
