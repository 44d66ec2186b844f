package games.iroko.core.arena;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * Which games to play, and how. Immutable. The threads never change a result, and the results of a
 * run's parts add up to those of the whole.
 */
public final class Run {
  /**
   * What becomes of an agent that throws or moves illegally. Later releases add choices.
   *
   * @since 0.2.0
   */
  public enum OnFault {
    /** It forfeits, which ends the game for all. */
    FORFEIT,
    /** At a table of three or more, it leaves and the others play on. Otherwise it forfeits. */
    LEAVE
  }

  private static final long MOST_GAMES = 1_000_000_000_000L;

  private final long games;
  private final long seed;
  private long firstGame;
  private int threads = Runtime.getRuntime().availableProcessors();
  private int openings = -1;
  private OnFault onFault = OnFault.FORFEIT;
  private LongConsumer progress = done -> {};
  private BooleanSupplier cancelled = () -> false;

  private Run(long games, long seed) {
    this.games = Checks.within("games", games, 1, MOST_GAMES);
    this.seed = seed;
  }

  /** That many games from number 0, on all cores. */
  public static Run of(long games, long seed) {
    return new Run(games, seed);
  }

  private Run copy(long count) {
    Run copy = new Run(count, seed);
    copy.firstGame = firstGame;
    copy.threads = threads;
    copy.openings = openings;
    copy.onFault = onFault;
    copy.progress = progress;
    copy.cancelled = cancelled;
    return copy;
  }

  /** This run from another game number on. */
  public Run withFirstGame(long number) {
    Run run = copy(games);
    run.firstGame = Checks.within("the first game", number, 0, Long.MAX_VALUE - MOST_GAMES);
    return run;
  }

  /** This run on that many threads. */
  public Run withThreads(int count) {
    Run run = copy(games);
    run.threads = (int) Checks.within("threads", count, 1, 1024);
    return run;
  }

  /**
   * This run with that many seeded random moves at the start of each round. The default is none,
   * except in an {@link Arena} of a game without chance, where it is {@link Arena#OPENINGS}.
   */
  public Run withOpenings(int moves) {
    Run run = copy(games);
    run.openings = (int) Checks.within("openings", moves, 0, 1000);
    return run;
  }

  /**
   * This run with another fate for a faulty agent than {@link OnFault#FORFEIT}.
   *
   * @since 0.2.0
   */
  public Run withOnFault(OnFault fate) {
    Run run = copy(games);
    run.onFault = requireNonNull(fate, "fate");
    return run;
  }

  /** This run with a listener that is told, on the calling thread, how many games are done. */
  public Run withProgress(LongConsumer listener) {
    Run run = copy(games);
    run.progress = listener;
    return run;
  }

  /**
   * This run with a signal, read on any thread, on which it returns the results of its first games.
   */
  public Run cancelledWhen(BooleanSupplier signal) {
    Run run = copy(games);
    run.cancelled = signal;
    return run;
  }

  /**
   * Cuts this run into at most that many consecutive ones, to play on other machines.
   *
   * @param step each cut falls on a multiple of this many games: 1, or {@link Arena#gamesPerDeal}
   */
  public List<Run> split(int parts, int step) {
    Checks.within("parts", parts, 1, 1_000_000);
    long steps = (games - 1) / Checks.within("step", step, 1, Integer.MAX_VALUE) + 1;
    long size = ((steps - 1) / parts + 1) * step;
    List<Run> runs = new ArrayList<>();
    for (long from = 0; from < games; from += size) {
      runs.add(copy(Math.min(size, games - from)).withFirstGame(firstGame + from));
    }
    return runs;
  }

  /** The number of games. */
  public long games() {
    return games;
  }

  /** The number of the first game. */
  public long firstGame() {
    return firstGame;
  }

  long seed() {
    return seed;
  }

  long seedOf(long number) {
    return Chance.mix(seed, number);
  }

  OnFault onFault() {
    return onFault;
  }

  int threads() {
    return threads;
  }

  int openingsOr(int otherwise) {
    return openings < 0 ? otherwise : openings;
  }

  void report(long done) {
    progress.accept(done);
  }

  boolean isCancelled() {
    return cancelled.getAsBoolean();
  }
}
