package games.iroko.vector;

import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.spi.BulkPlay;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import java.util.function.ObjIntConsumer;

/**
 * Offers the lanes to runs. Public only for {@code ServiceLoader}. It names no class of the Vector
 * API, so it loads on a JVM without that.
 *
 * @since 0.2.0
 */
public final class VectorPlay implements BulkPlay {
  /** Vector code crawls until it is compiled, and fewer games do not win that time back. */
  static final long FEWEST_GAMES = 1_000_000;

  private static final int NARROWEST_BITS = 256;

  /** For {@code ServiceLoader}. */
  public VectorPlay() {}

  @Override
  public boolean pays(Game<?> game, long games) {
    return games >= FEWEST_GAMES
        && game instanceof Whyo whyo
        && covers(whyo.rules())
        && ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
        && Laps.bits() >= NARROWEST_BITS;
  }

  /**
   * A lane counts quiet moves in a byte. With no relay, the kernel has no branch to lose time on.
   */
  static boolean covers(WhyoRules rules) {
    return rules.relay() && rules.quietLimit() <= Byte.MAX_VALUE;
  }

  @Override
  public String name() {
    return "vector, " + Laps.bits() + " bits";
  }

  @Override
  public void playouts(
      Game<?> game, long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
    new Lanes((Whyo) game, runSeed, from, to, finished).play();
  }
}
