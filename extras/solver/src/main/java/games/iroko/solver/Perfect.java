package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.whyo.Hole;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.internal.Boards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The agent of {@code perfect}, for one seat in one match. It remembers what it has proven. */
final class Perfect implements Agent<View> {
  /** 32 MB. */
  static final int LEMMA_BITS = 22;

  /** Gives tables up to that many counters, or fewer if that is all that the player may have. */
  interface Shelf {
    Tables upTo(int counters, BooleanSupplier cancelled);
  }

  private final Shelf shelf;
  private final Book book;
  private final long budget;
  private final long nanos;
  private @Nullable Lemmas lemmas;

  /** The positions that can follow its last move, and the result that it was sure of in them. */
  private Set<WhyoState> expected = Set.of();

  private Result held = Result.LOSS;

  Perfect(Shelf shelf, Book book, long budget, long nanos) {
    this.shelf = shelf;
    this.book = book;
    this.budget = budget;
    this.nanos = nanos;
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    Standard.checked(turn.view().game());
    WhyoState state = (WhyoState) turn.view().sample(turn.dice());
    Spot spot = Spot.of(state);
    Tables tables = shelf.upTo(4 * spot.fours(), turn::isCancelled);
    NeededLeads stakes = NeededLeads.of(state, book::start);
    if (spot.fours() <= tables.fours()) {
      return conclude(state, lookUp(state, spot, tables), stakes, spot.range(tables));
    }
    lemmas = lemmas == null ? new Lemmas(LEMMA_BITS) : lemmas;
    long started = System.nanoTime();
    Deliberation deliberation = new Deliberation(tables, lemmas);
    Deliberation.Choice choice =
        deliberation.choose(
            spot,
            stakes,
            book.entries().get(spot),
            expected.contains(state) ? held : Result.LOSS,
            budget,
            () -> turn.isCancelled() || System.nanoTime() - started > nanos);
    Decision decision =
        explain(state, spot, tables, choice, stakes)
            .withPositionsExamined(deliberation.positions());
    return conclude(state, decision, stakes, choice.range());
  }

  /** Keeps the value. Among moves that do, it hurries when it gains, and otherwise sets traps. */
  private static Decision lookUp(WhyoState state, Spot spot, Tables tables) {
    Map<Hole, Integer> values = tables.moveValues(state);
    int best = tables.value(state);
    ToDoubleFunction<Spot> fault =
        best > 4 * spot.lead() ? after -> delay(after, tables) : after -> ease(after, tables);
    Hole move =
        values.keySet().stream()
            .filter(hole -> requireNonNull(values.get(hole)) == best)
            .min(
                Comparator.comparingDouble(
                    hole -> fault.applyAsDouble(spot.after(Standard.nearHole(state, hole)))))
            .orElseThrow();
    List<Decision.Candidate> candidates = new ArrayList<>();
    values.forEach(
        (hole, value) ->
            candidates.add(
                Decision.Candidate.of(hole, value).withCertainty(Decision.Certainty.EXACT)));
    return Decision.of(move).withCandidates(candidates).withPositionsExamined(values.size());
  }

  /** The quiet moves that it takes to bring a spot's value home; none if a four was just taken. */
  private static int delay(Spot after, Tables tables) {
    if (after.left() == Standard.QUIET_LIMIT) {
      return 0;
    }
    long ramp = tables.ramp(after.fours(), after.holes(), Boards.index(after.near(), after.far()));
    return Ramp.movesToGain(-ramp, -Ramp.value(ramp, after.left()));
  }

  /** The share of the replies that keep a spot's value. */
  private static double ease(Spot after, Tables tables) {
    Range value = after.range(tables);
    return after.hasEnded()
        ? 1
        : after.moves().stream()
            .mapToInt(reply -> after.after(reply).range(tables).opposite().equals(value) ? 1 : 0)
            .average()
            .orElseThrow();
  }

  private static Decision explain(
      WhyoState state, Spot spot, Tables tables, Deliberation.Choice choice, NeededLeads stakes) {
    List<Decision.Candidate> candidates = new ArrayList<>();
    Hole chosen = state.legalMoves().get(0);
    for (Hole move : state.legalMoves()) {
      int hole = Standard.nearHole(state, move);
      Range plain = spot.after(hole).range(tables).opposite();
      Decision.Candidate candidate =
          Decision.Candidate.of(move, requireNonNull(choice.guesses().get(hole)));
      if (plain.low() == plain.high()) {
        candidate =
            Decision.Candidate.of(move, 4 * plain.low()).withCertainty(Decision.Certainty.EXACT);
      } else if (hole == choice.hole() && stakes.atLeast(choice.range()) != Result.LOSS) {
        boolean exact = choice.range().low() == choice.range().high();
        candidate =
            Decision.Candidate.of(move, 4 * choice.range().low())
                .withCertainty(exact ? Decision.Certainty.EXACT : Decision.Certainty.AT_LEAST);
      }
      candidates.add(candidate);
      chosen = hole == choice.hole() ? move : chosen;
    }
    double own = candidates.get(state.legalMoves().indexOf(chosen)).score();
    candidates.replaceAll(
        rival ->
            rival.score() > own && rival.certainty() == Decision.Certainty.ESTIMATE
                ? bounded(rival.move(), state, spot, tables, own, choice.range())
                : rival);
    return Decision.of(chosen).withCandidates(candidates);
  }

  /** A move with a better guess lost to a proof, so it shows what is proven of it too. */
  private static Decision.Candidate bounded(
      Move move, WhyoState state, Spot spot, Tables tables, double chosen, Range position) {
    if (4 * position.high() <= chosen) {
      return Decision.Candidate.of(move, 4 * position.high())
          .withCertainty(Decision.Certainty.AT_MOST);
    }
    Range plain = spot.after(Standard.nearHole(state, (Hole) move)).range(tables).opposite();
    return Decision.Candidate.of(move, 4 * plain.low()).withCertainty(Decision.Certainty.AT_LEAST);
  }

  private Decision conclude(WhyoState state, Decision decision, NeededLeads stakes, Range range) {
    held = stakes.atLeast(range);
    WhyoState after = state.play(decision.move());
    expected = after.legalMoves().stream().map(after::play).collect(Collectors.toSet());
    return decision.withScale(Standard.SCALE).withNote(note(held, stakes.atMost(range), range));
  }

  private static Message note(Result least, Result most, Range range) {
    Object[] facts = {"low", 4 * range.low(), "high", 4 * range.high()};
    if (least == most) {
      return Message.of(
          "proven-" + least, "With this move, the match is a proven " + least + ".", facts);
    }
    if (least == Result.DRAW) {
      return Message.of("at-least-draw", "This move is proven to draw the match at least.", facts);
    }
    return Message.of(
        "unproven", "The result is not proven; this is the search's best move.", facts);
  }
}
