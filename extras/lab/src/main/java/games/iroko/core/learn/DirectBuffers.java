package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;

/**
 * {@link Buffers} outside the Java heap, in the machine's byte order, which NumPy or native code
 * reads with no copy. A flag is a byte, 0 or 1. A batch never moves their positions.
 */
public final class DirectBuffers {
  /** For the caller to fill, and give to {@link BatchEnvironment#step(LongBuffer)}. */
  public final LongBuffer actions;

  /** See {@link Buffers#observations}. Empty if they are {@link #allocateBytes bytes}. */
  public final FloatBuffer observations;

  /** The same as unsigned bytes, each row padded to a multiple of 8. Empty if they are floats. */
  public final ByteBuffer observationBytes;

  /** See {@link Buffers#actionMasks}. */
  public final ByteBuffer actionMasks;

  /** See {@link Buffers#seats}. */
  public final IntBuffer seats;

  /** See {@link Buffers#rewards}. */
  public final FloatBuffer rewards;

  /** Of those, the reward of the seat that took the last step. */
  public final FloatBuffer actorRewards;

  /** See {@link Buffers#terminated}. */
  public final ByteBuffer terminated;

  /** See {@link Buffers#truncated}. */
  public final ByteBuffer truncated;

  /** See {@link Buffers#cutShort}. */
  public final ByteBuffer cutShort;

  /** See {@link Buffers#illegalActions}. */
  public final ByteBuffer illegalActions;

  /** See {@link Buffers#lastObservations}. These are always kept. Empty if they are bytes. */
  public final FloatBuffer lastObservations;

  /** The same as rows like {@link #observationBytes}. */
  public final ByteBuffer lastObservationBytes;

  private DirectBuffers(Scenario<?> scenario, int games, boolean narrow) {
    Game<?> game = scenario.game;
    int entries = scenario.entries;
    actions = bytes(games, Long.BYTES).asLongBuffer();
    observations = floats(games, narrow ? 0 : entries);
    observationBytes = bytes(games, narrow ? bytesInRow(entries) : 0);
    actionMasks = bytes(games, game.moves().size());
    seats = bytes(games, Integer.BYTES).asIntBuffer();
    rewards = floats(games, game.seats());
    actorRewards = floats(games, 1);
    terminated = bytes(games, 1);
    truncated = bytes(games, 1);
    cutShort = bytes(games, 1);
    illegalActions = bytes(games, 1);
    lastObservations = floats(games, narrow ? 0 : entries);
    lastObservationBytes = bytes(games, narrow ? bytesInRow(entries) : 0);
  }

  /** New buffers of the right lengths for that many games. */
  public static DirectBuffers allocate(Game<?> game, int games) {
    return allocate(Scenario.of(game), games);
  }

  /** The same for a scenario, which may have a memory. */
  public static DirectBuffers allocate(Scenario<?> scenario, int games) {
    return new DirectBuffers(scenario, Buffers.checkedGames(games), false);
  }

  /**
   * The same with observations as unsigned bytes, which are a quarter of the size. Whot's are also
   * faster to write than floats, but Whyo's can be slower.
   *
   * @throws BadInputException if an entry's bounds under these rules are not within 0 and 255
   */
  public static DirectBuffers allocateBytes(Game<?> game, int games) {
    return allocateBytes(Scenario.of(game), games);
  }

  /** The same for a scenario, which may have a memory. */
  public static DirectBuffers allocateBytes(Scenario<?> scenario, int games) {
    float[] lows = scenario.observationLows();
    float[] highs = scenario.observationHighs();
    int entry = firstTooWide(scenario);
    if (entry >= 0) {
      throw new BadInputException(
          "a byte cannot hold entry "
              + entry
              + " of an observation of '"
              + scenario.game
              + "', which runs from "
              + lows[entry]
              + " to "
              + highs[entry]
              + "; use floats");
    }
    return new DirectBuffers(scenario, Buffers.checkedGames(games), true);
  }

  /** Whether a caller that copies the rows anyway does better to take bytes, and widen them. */
  public static boolean isFasterAsBytes(Scenario<?> scenario) {
    long[] row = new long[bytesInRow(scenario.entries) / Long.BYTES];
    return firstTooWide(scenario) < 0
        && scenario.game.start(Chance.seeded(0)).simulator().observeBytes(0, row, 0);
  }

  private static int firstTooWide(Scenario<?> scenario) {
    float[] lows = scenario.observationLows();
    float[] highs = scenario.observationHighs();
    return IntStream.range(0, highs.length)
        .filter(entry -> lows[entry] < 0 || highs[entry] > 255)
        .findFirst()
        .orElse(-1);
  }

  /** A new buffer for the {@link BatchEnvironment#state states} of that many games. */
  public static FloatBuffer allocateStates(Scenario<?> scenario, int games) {
    return floats(Buffers.checkedGames(games), scenario.stateHighs().length);
  }

  static int bytesInRow(int entries) {
    return (entries + Long.BYTES - 1) / Long.BYTES * Long.BYTES;
  }

  private static FloatBuffer floats(int rows, int width) {
    return bytes(rows, width * Float.BYTES).asFloatBuffer();
  }

  private static ByteBuffer bytes(int rows, int width) {
    return ByteBuffer.allocateDirect(Math.multiplyExact(rows, width))
        .order(ByteOrder.nativeOrder());
  }
}
