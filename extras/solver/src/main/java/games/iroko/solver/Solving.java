package games.iroko.solver;

import games.iroko.whyo.Hole;
import games.iroko.whyo.WhyoState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Solver}: an {@link Inquiry} for each move, which its threads share out. */
final class Solving {
  /** How long a thread with nothing to do waits before it looks at the signal again. */
  private static final int IDLE_MILLIS = 50;

  private final WhyoState state;
  private final Tables tables;
  private final Consumer<Proof> listener;
  private final Map<Hole, Inquiry> moves = new EnumMap<>(Hole.class);

  /** At the start of a match, by the first mover's holes: the rounds with an extra hole. */
  private final Map<Integer, Inquiry> laterRounds = new TreeMap<>();

  /** The sides that no thread has. */
  private final List<Inquiry.Side> free = new ArrayList<>();

  private int busy;
  private volatile boolean abandoned;
  private @Nullable Proof told;

  Solving(WhyoState state, Tables tables, Consumer<Proof> listener) {
    this.state = state;
    this.tables = tables;
    this.listener = listener;
    Spot spot = Spot.of(state);
    for (Hole move : state.legalMoves()) {
      Spot after = spot.after(Standard.nearHole(state, move));
      moves.put(move, add(new Inquiry(after, tables, Range.ANY, goal -> true)));
    }
    if (isStart() && state.game().rules().rounds() > 1) {
      for (int holes : List.of(5, 7)) {
        laterRounds.put(holes, add(Book.whetherTheExtraHoleWins(holes, tables)));
      }
    }
  }

  private boolean isStart() {
    return state.equals(state.game().start());
  }

  private Inquiry add(Inquiry inquiry) {
    free.addAll(List.of(inquiry.mover, inquiry.other));
    return inquiry;
  }

  Proof run(Crew crew) {
    tell();
    if (free.stream().anyMatch(Inquiry.Side::isOpen)) {
      Lemmas lemmas = Lemmas.forSearchOf(Spot.of(state).fours() - tables.fours());
      int threads = Math.min(crew.threads(), free.size());
      BooleanSupplier signal = () -> abandoned || crew.cancelled().getAsBoolean();
      new Crew(threads, () -> false)
          .each(threads, (thread, task) -> work(new Prover(tables, lemmas), signal));
    }
    return proof();
  }

  private void work(Prover prover, BooleanSupplier signal) {
    try {
      for (Inquiry.Side side = take(signal); side != null; side = take(signal)) {
        side.work(prover, Long.MAX_VALUE / 2, signal);
        giveBack(side);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      // A thread leaves only when all is settled, or on a signal or a failure.
      abandoned = true;
    }
  }

  private synchronized Inquiry.@Nullable Side take(BooleanSupplier signal)
      throws InterruptedException {
    while (!signal.getAsBoolean()) {
      free.removeIf(side -> !side.isOpen());
      if (!free.isEmpty()) {
        Inquiry.Side side = Collections.min(free, Comparator.comparingLong(Inquiry.Side::cost));
        free.remove(side);
        busy++;
        return side;
      }
      if (busy == 0) {
        break;
      }
      wait(IDLE_MILLIS);
    }
    return null;
  }

  private synchronized void giveBack(Inquiry.Side side) {
    free.add(side);
    busy--;
    notifyAll();
    tell();
  }

  private synchronized void tell() {
    Proof proof = proof();
    if (!Objects.equals(proof, told)) {
      told = proof;
      listener.accept(proof);
    }
  }

  private Proof proof() {
    List<Proof.Bounds> bounds = new ArrayList<>();
    moves.forEach((move, after) -> bounds.add(new Proof.Bounds(move, after.range().opposite())));
    Proof values = new Proof(bounds, null);
    Range lead = new Range(values.low() / 4, values.high() / 4);
    NeededLeads stakes = NeededLeads.of(state, holes -> startOfRound(holes, lead));
    return stakes.atLeast(lead) == stakes.atMost(lead)
        ? new Proof(bounds, stakes.atLeast(lead))
        : values;
  }

  /** The book is made from the start of the match, so there it is not believed but proved anew. */
  private Range startOfRound(int holes, Range lead) {
    if (!isStart()) {
      return Book.shipped().start(holes);
    }
    Inquiry later = laterRounds.get(holes);
    return later == null ? lead : later.range();
  }
}
