package games.iroko.core.arena;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.agent.Readiness;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which games to play, and how. Immutable. The threads never change a result, and the results of a
 * run's parts add up to those of the whole.
 */
public final class Run {
  /**
   * What becomes of an agent that throws, moves illegally or takes too long. Later releases add
   * choices.
   */
  public enum OnFault {
    /** It forfeits, which ends the game for all. */
    FORFEIT,
    /** At a table of three or more, it leaves and the others play on. Otherwise it forfeits. */
    LEAVE,
    /**
     * It forfeits, and the run ends with a {@link RunFailedException} that has its failure as the
     * cause.
     */
    STOP
  }

  /** The most games of a run. A {@link #withSprt sequential test} ends long before. */
  public static final long MOST_GAMES = 1_000_000_000_000L;

  private final long games;
  private long seed;
  private boolean seedDrawn;
  private boolean storedOnly;
  private @Nullable Readiness readiness;
  private long firstGame;
  private int threads = Runtime.getRuntime().availableProcessors();
  private int openings = -1;
  private OnFault onFault = OnFault.FORFEIT;
  private long moveLimit;
  private @Nullable Sprt sprt;
  private @Nullable Path checkpoint;
  private LongConsumer progress = done -> {};
  private BooleanSupplier cancelled = () -> false;

  private Run(long games, long seed) {
    this.games = Checks.within("games", games, 1, MOST_GAMES);
    this.seed = seed;
  }

  /** That many games from number 0, on all cores, with a fresh {@link #seed()}. */
  public static Run of(long games) {
    Run run = new Run(games, new SecureRandom().nextLong() >>> 1);
    run.seedDrawn = true;
    return run;
  }

  /** The same with a given seed, to repeat a run. An agent that knows the seed knows every deal. */
  public static Run of(long games, long seed) {
    return new Run(games, seed);
  }

  private Run copy(long count) {
    Run copy = new Run(count, seed);
    copy.seedDrawn = seedDrawn;
    copy.storedOnly = storedOnly;
    copy.readiness = readiness;
    copy.firstGame = firstGame;
    copy.threads = threads;
    copy.openings = openings;
    copy.onFault = onFault;
    copy.moveLimit = moveLimit;
    copy.sprt = sprt;
    copy.checkpoint = checkpoint;
    copy.progress = progress;
    copy.cancelled = cancelled;
    return copy;
  }

  /** This run from another game number on. */
  @CheckReturnValue
  public Run withFirstGame(long number) {
    Run run = copy(games);
    run.firstGame = Checks.within("the first game", number, 0, Long.MAX_VALUE - MOST_GAMES);
    return run;
  }

  /** This run on that many threads. */
  @CheckReturnValue
  public Run withThreads(int count) {
    Run run = copy(games);
    run.threads = (int) Checks.within("threads", count, 1, 1024);
    return run;
  }

  /**
   * This run with that many seeded random moves at the start of each round. The default is none,
   * except in an {@link Arena} of a game without chance, where it is {@link Arena#openings}. Only
   * that default keeps deals from sharing an opening.
   */
  @CheckReturnValue
  public Run withOpenings(int moves) {
    Run run = copy(games);
    run.openings = (int) Checks.within("openings", moves, 0, 1000);
    return run;
  }

  /** This run with another fate for a faulty agent than {@link OnFault#FORFEIT}. */
  @CheckReturnValue
  public Run withOnFault(OnFault fate) {
    Run run = copy(games);
    run.onFault = requireNonNull(fate, "fate");
    return run;
  }

  /**
   * This run with a time for each move, after which the agent has failed. Results then depend on
   * the machine. Without one, an agent that stalls is named in a logged warning.
   */
  @CheckReturnValue
  public Run withMoveLimit(Duration time) {
    long millis = TimeUnit.MILLISECONDS.convert(time);
    Run run = copy(games);
    run.moveLimit = Checks.within("the move limit", millis, 1, 1_000_000_000);
    return run;
  }

  /**
   * This run as a sequential test in an {@link Arena} of two players. It ends as soon as the first
   * one's lead in logistic Elo is shown to be nearer to one of these values, or else after all its
   * games, or when they repeat too much for a verdict.
   *
   * @throws BadInputException unless {@code elo0 < elo1}, both within 1,000 of 0
   */
  @CheckReturnValue
  public Run withSprt(double elo0, double elo1) {
    Run run = copy(games);
    run.sprt = new Sprt(elo0, elo1);
    return run;
  }

  /**
   * This run with a file that keeps each game as it ends. Games that are in it already are read and
   * not played, so a run that was killed goes on to the same result. A run that was given no seed
   * or openings takes those of the file.
   *
   * <p>The file of another run is refused; only the number of games and the test may differ. So is
   * one whose players have changed, which shows when some of its deals are played again.
   */
  @CheckReturnValue
  public Run withCheckpoint(Path file) {
    Run run = copy(games);
    run.checkpoint = requireNonNull(file, "file");
    if (seedDrawn || openings < 0) {
      Map<String, String> terms = Checkpoint.peek(file);
      run.seed = seedDrawn ? number(terms.get("seed"), seed) : seed;
      run.openings = openings < 0 ? (int) number(terms.get("openings"), -1) : openings;
    }
    return run;
  }

  private static long number(@Nullable String term, long otherwise) {
    try {
      return term == null ? otherwise : Long.parseLong(term);
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  /** This run as a report of the games in its checkpoint. It plays none, and asks no player. */
  @CheckReturnValue
  public Run storedOnly() {
    if (checkpoint == null) {
      throw new BadInputException("only a run with a checkpoint has stored games");
    }
    Run run = copy(games);
    run.storedOnly = true;
    return run;
  }

  /**
   * This run with a listener for the work before its first game: players that get ready, and the
   * check of a checkpoint. By default, each step is logged.
   */
  @CheckReturnValue
  public Run withReadiness(Readiness listener) {
    Run run = copy(games);
    run.readiness = requireNonNull(listener, "listener");
    return run;
  }

  /** This run with a listener that is told, on the calling thread, how many games are done. */
  @CheckReturnValue
  public Run withProgress(LongConsumer listener) {
    Run run = copy(games);
    run.progress = listener;
    return run;
  }

  /**
   * This run with a signal, read on any thread, on which it returns the results of its first games.
   */
  @CheckReturnValue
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
    if (sprt != null || checkpoint != null) {
      throw new BadInputException("a run with a sequential test or a checkpoint cannot be split");
    }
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

  /** The seed, with which {@link #of(long, long)} repeats this run. */
  public long seed() {
    return seed;
  }

  /** The random moves that open each round, or empty for the default. */
  public OptionalInt openings() {
    return openings < 0 ? OptionalInt.empty() : OptionalInt.of(openings);
  }

  boolean isStoredOnly() {
    return storedOnly;
  }

  @Nullable Readiness readiness() {
    return readiness;
  }

  OnFault onFault() {
    return onFault;
  }

  /** In milliseconds, or 0 for none. */
  long moveLimit() {
    return moveLimit;
  }

  @Nullable Sprt sprt() {
    return sprt;
  }

  @Nullable Path checkpoint() {
    return checkpoint;
  }

  int threads() {
    return threads;
  }

  void report(long done) {
    progress.accept(done);
  }

  boolean isCancelled() {
    return cancelled.getAsBoolean();
  }
}
