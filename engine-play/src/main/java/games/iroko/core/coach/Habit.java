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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One seat's errors of one kind, which may be too small to blame singly. Immutable. */
public final class Habit {
  /** A habit has cost at least this share of an even game's chances. */
  private static final double LEAST = 0.07;

  /** A gap counts as far as it exceeds this part of its error, since noise alone makes some. */
  private static final double NOISE = 0.25;

  private static final int FEWEST_MOVES = 2;

  private final Message kind;
  private final List<Verdict> moves;
  private final Scale scale;

  private Habit(Message kind, List<Verdict> moves, Scale scale) {
    this.kind = kind;
    this.moves = List.copyOf(moves);
    this.scale = scale;
  }

  /** The habits that these verdicts show, by seat. */
  static List<Habit> of(Match<?> match, List<Verdict> verdicts, Scale scale) {
    Game<?> game = match.state().game();
    List<Habit> habits = new ArrayList<>();
    if (!(Games.provider(game.name()).orElse(null) instanceof Shipped kinds)) {
      return habits;
    }
    List<Map<Message, List<Verdict>>> chances =
        Data.bySeat(game.seats(), seat -> new LinkedHashMap<>());
    Map<Verdict, Message> made = new HashMap<>();
    int next = 0;
    for (Match<?> before : match.walk(0)) {
      if (next < verdicts.size() && verdicts.get(next).number() == before.length() + 1) {
        Verdict move = verdicts.get(next++);
        View view = before.view(move.seat());
        Set<Message> open = new LinkedHashSet<>();
        for (Move legal : view.legalMoves()) {
          kinds.habit(view, legal, move.advised().move()).ifPresent(open::add);
        }
        open.forEach(
            kind ->
                chances.get(move.seat()).computeIfAbsent(kind, key -> new ArrayList<>()).add(move));
        kinds
            .habit(view, move.played().move(), move.advised().move())
            .ifPresent(kind -> made.put(move, kind));
      }
    }
    for (Map<Message, List<Verdict>> ofSeat : chances) {
      ofSeat.forEach(
          (kind, all) -> {
            List<Verdict> errors = new ArrayList<>(all);
            errors.removeIf(move -> !Objects.equals(kind, made.get(move)) || move.gap() == 0);
            Habit habit = new Habit(kind, errors, scale);
            if (habit.isClear(all.size(), game.seats())) {
              habits.add(habit);
            }
          });
    }
    return habits;
  }

  /**
   * Whether the errors are clearly costly together. One blunder makes no habit, so the worst counts
   * only if the seat erred at nearly every chance.
   */
  private boolean isClear(int chances, int seats) {
    double sum = 0;
    double worst = 0;
    for (Verdict move : moves) {
      double clear = Math.max(0, move.gap() - NOISE * move.error());
      sum += clear;
      worst = Math.max(worst, clear);
    }
    boolean isRule = 5 * moves.size() >= 4 * chances;
    return moves.size() >= FEWEST_MOVES && sum - (isRule ? 0 : worst) > LEAST / seats;
  }

  /** The seat that has it. */
  public int seat() {
    return moves.get(0).seat();
  }

  /** Its kind, such as {@code needless-draws}. */
  public String code() {
    return kind.code();
  }

  /** The moves that show it, in order. */
  public List<Verdict> moves() {
    return moves;
  }

  /** The sum of their gaps. */
  public double loss() {
    double sum = 0;
    for (Verdict move : moves) {
      sum += move.gap();
    }
    return sum;
  }

  /** The habit and its cost, in a sentence. */
  @Override
  public String toString() {
    return kind
        + " cost about "
        + scale.amount(loss())
        + ", added up over "
        + moves.size()
        + " moves.";
  }

  Map<String, Object> data() {
    return Data.of(
        "seat", seat(),
        "code", code(),
        "moves", Lists.map(moves, Verdict::number),
        "loss", loss(),
        "text", toString());
  }
}
