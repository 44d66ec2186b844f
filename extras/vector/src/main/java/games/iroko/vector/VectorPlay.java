package games.iroko.vector;

import com.sun.management.HotSpotDiagnosticMXBean;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Player;
import games.iroko.core.bulk.BulkPlay;
import games.iroko.whot.Whot;
import games.iroko.whyo.Whyo;
import java.lang.management.ManagementFactory;

/**
 * Picks the lanes to runs. Public only for {@code ServiceLoader}. It names no class of the Vector
 * API, so it loads on a JVM without that.
 */
public final class VectorPlay implements BulkPlay {
  /**
   * Vector code crawls until it is compiled. To win that time back, a thread needs games in which
   * {@code random} would make about this many moves.
   */
  private static final long FEWEST_MOVES = 100_000_000;

  private static final int SAMPLE_GAMES = 32;

  /** Spares a short run the sample. */
  private static final long FEWEST_GAMES = 50_000;

  private static final int NARROWEST_BITS = 256;

  /** For {@code ServiceLoader}. */
  public VectorPlay() {}

  @Override
  public boolean pays(Game<?> game, Player<?> player, long games) {
    // The module is looked for first, since even asking what the lanes cover loads its classes.
    return games >= FEWEST_GAMES
        && ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
        && covers(game, player)
        && isOptimised()
        && Bytes.bits() >= NARROWEST_BITS
        && games >= FEWEST_MOVES / usualMoves(game);
  }

  /** Only HotSpot's last tier makes vector instructions. Without it, the lanes crawl for ever. */
  private static boolean isOptimised() {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm.getVMOption("UseCompiler").getValue().equals("true")
          && vm.getVMOption("TieredStopAtLevel").getValue().equals("4")
          && !vm.getVMOption("CompilationMode").getValue().equals("quick-only");
    } catch (RuntimeException | LinkageError notHotSpot) {
      return false;
    }
  }

  private static long usualMoves(Game<?> game) {
    Simulator sample = game.start(Chance.seeded(0)).simulator();
    long moves = 0;
    for (int seed = 0; seed < SAMPLE_GAMES; seed++) {
      sample.reset(seed);
      moves += sample.playout(seed);
    }
    return moves / SAMPLE_GAMES;
  }

  static boolean covers(Game<?> game, Player<?> player) {
    return game instanceof Whyo whyo
        ? (player.is("random") || player.is("hard")) && WhyoLanes.covers(whyo)
        : game instanceof Whot whot && player.is("random") && WhotLanes.covers(whot);
  }

  @Override
  public String name() {
    return "vector, " + Bytes.bits() + " bits";
  }

  @Override
  public void play(
      Game<?> game,
      Player<?> player,
      int openings,
      long runSeed,
      long from,
      long to,
      Finished finished) {
    lanes(game, player, openings).play(runSeed, from, to, finished);
  }

  private static Lanes lanes(Game<?> game, Player<?> player, int openings) {
    if (game instanceof Whyo whyo) {
      return player.is("random") ? new RandomWhyo(whyo) : new HardWhyo(whyo, openings);
    }
    return new WhotLanes((Whot) game);
  }
}
