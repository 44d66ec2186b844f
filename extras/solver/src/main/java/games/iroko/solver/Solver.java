package games.iroko.solver;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.whyo.WhyoState;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Proves bounds on the value of every move of a position, and the result of its match, by a search
 * that ends in {@link Tables}. Immutable. Within the tables it answers at once.
 *
 * <pre>{@code
 * Solver solver = Solver.of(TableFolder.usual().build(Solver.usualCounters()));
 * Proof proof = solver.withTimeLimit(Duration.ofSeconds(5)).solve(position);
 * }</pre>
 */
public final class Solver {

  private static final Duration CENTURY = Duration.ofDays(36_500);

  private final Tables tables;
  private final Crew crew;
  private final Duration limit;
  private final Consumer<Proof> listener;

  private Solver(Tables tables, Crew crew, Duration limit, Consumer<Proof> listener) {
    this.tables = tables;
    this.crew = crew;
    this.limit = limit;
    this.listener = listener;
  }

  /** The size of the tables with which a full board is within reach. */
  public static int usualCounters() {
    return 20;
  }

  /** A solver on all cores with no time limit. Some positions then take longer than you have. */
  public static Solver of(Tables tables) {
    return new Solver(requireNonNull(tables, "tables"), Crew.ofAllCores(), CENTURY, proof -> {});
  }

  /** This solver on that many threads. */
  @CheckReturnValue
  public Solver withThreads(int count) {
    return new Solver(tables, crew.withThreads(count), limit, listener);
  }

  /** This solver with a signal on which it gives what it has proven so far. */
  @CheckReturnValue
  public Solver cancelledWhen(BooleanSupplier signal) {
    return new Solver(tables, crew.cancelledWhen(signal), limit, listener);
  }

  /** This solver with a time after which each {@link #solve} gives what it has proven so far. */
  @CheckReturnValue
  public Solver withTimeLimit(Duration time) {
    if (time.isNegative()) {
      throw new BadInputException("the time limit cannot be negative");
    }
    return new Solver(tables, crew, time.compareTo(CENTURY) < 0 ? time : CENTURY, listener);
  }

  /** This solver with a listener for each narrower proof, which one thread calls at a time. */
  @CheckReturnValue
  public Solver withProgress(Consumer<Proof> newListener) {
    return new Solver(tables, crew, limit, requireNonNull(newListener, "listener"));
  }

  /**
   * Works until every move is solved, the time is up or the signal comes.
   *
   * @throws BadInputException if the match is over, or its rules are not standard
   */
  public Proof solve(WhyoState position) {
    long started = System.nanoTime();
    long nanos = limit.toNanos();
    BooleanSupplier signal =
        () -> System.nanoTime() - started >= nanos || crew.cancelled().getAsBoolean();
    return new Solving(position, tables, listener).run(crew.cancelledWhen(signal));
  }

  /**
   * Proves the opening book of {@code perfect} anew, which takes minutes, and gives its text. With
   * the same tables it is always the same. Empty if the signal came first. The text's format is not
   * promised.
   */
  public Optional<String> openingBook() {
    try {
      return Optional.of(BookMaker.prove(tables, crew).toString());
    } catch (CancellationException e) {
      return Optional.empty();
    }
  }
}
