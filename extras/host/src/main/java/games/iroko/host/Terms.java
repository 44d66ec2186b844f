package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How an {@link OnlineTable} is run. Immutable, so one value can serve many tables. Each method
 * refuses a value out of its range with a {@link BadInputException}. No time may be over 365 days.
 *
 * <pre>{@code
 * Terms terms = Terms.of(game).withMachines(2, 3).withTurnTime(Duration.ofSeconds(20));
 * }</pre>
 */
public final class Terms {
  private static final Duration LONGEST = Duration.ofDays(365);
  private static final Pool<Game<?>> GAMES = new Pool<>();
  private static final Pool<Player<View>> PLAYERS = new Pool<>();

  final Game<?> game;

  // These are set only on a copy that nobody else has yet.
  Player<View> player;
  List<Integer> machines = List.of();
  Duration turnTime = Duration.ofSeconds(30);
  Duration pause = Duration.ofSeconds(1);
  @Nullable Duration fillAfter;
  int mostMisses = 2;
  boolean leavesAfterMisses;
  boolean dealsFairly;

  private Terms(Game<?> game, Player<View> player) {
    this.game = game;
    this.player = player;
    dealsFairly = game.usesChance();
  }

  /** The usual terms: a human in every seat, 30 seconds a turn, and a fair deal. */
  public static Terms of(Game<?> game) {
    Terms terms = new Terms(GAMES.shared(game), Player.random());
    return terms.withPlayer(Player.names(game).contains("strong") ? "strong" : "expert");
  }

  private Terms with(Consumer<Terms> change) {
    Terms copy = new Terms(game, player);
    copy.machines = machines;
    copy.turnTime = turnTime;
    copy.pause = pause;
    copy.fillAfter = fillAfter;
    copy.mostMisses = mostMisses;
    copy.leavesAfterMisses = leavesAfterMisses;
    copy.dealsFairly = dealsFairly;
    change.accept(copy);
    return copy;
  }

  /** Machines have these seats from the start. */
  @CheckReturnValue
  public Terms withMachines(int... seats) {
    for (int seat : seats) {
      Checks.within("a machine's seat", seat, 0, game.seats() - 1);
    }
    return with(copy -> copy.machines = Arrays.stream(seats).boxed().toList());
  }

  /**
   * Machines fill the seats that are still empty this long after the first human sat down. By
   * default the table waits for everyone.
   */
  @CheckReturnValue
  public Terms withFillAfter(Duration wait) {
    return with(copy -> copy.fillAfter = checked("the wait", wait, 0));
  }

  /**
   * Machines are the {@link Player#named player of this name}. By default that is {@code strong},
   * or {@code expert} in a game that has no such player. One that must get ready, as by building
   * tables, does so now.
   */
  @CheckReturnValue
  public Terms withPlayer(String name) {
    Player<View> named = PLAYERS.shared(Player.named(game, name));
    named.getReady((step, share) -> {});
    return with(copy -> copy.player = named);
  }

  /**
   * The least time that a machine takes over a move, so that people can follow. By default, 1 s.
   */
  @CheckReturnValue
  public Terms withPause(Duration least) {
    return with(copy -> copy.pause = checked("the pause", least, 0));
  }

  /** The time that a human has for a move or for its share, and a machine for its search. */
  @CheckReturnValue
  public Terms withTurnTime(Duration time) {
    return with(copy -> copy.turnTime = checked("the turn time", time, 1));
  }

  /**
   * After this many missed turns in a row, a machine keeps the seat until its human returns. By
   * default, 2.
   */
  @CheckReturnValue
  public Terms withStandInAfter(int misses) {
    return afterMisses(misses, false);
  }

  /** After this many missed turns in a row, the seat leaves for good and gets no stand-in. */
  @CheckReturnValue
  public Terms withLeaveAfter(int misses) {
    return afterMisses(misses, true);
  }

  private Terms afterMisses(int misses, boolean leaves) {
    Checks.within("the number of misses", misses, 1, Integer.MAX_VALUE);
    return with(
        copy -> {
          copy.mostMisses = misses;
          copy.leavesAfterMisses = leaves;
        });
  }

  /** The host deals from a secret key of its own. Clients then need no share, and get no proof. */
  @CheckReturnValue
  public Terms withoutFairDeal() {
    return with(copy -> copy.dealsFairly = false);
  }

  /** A table is saved in whole milliseconds, so it keeps no finer time. */
  private static Duration checked(String what, Duration time, int leastMillis) {
    if (time.compareTo(Duration.ofMillis(leastMillis)) < 0 || time.compareTo(LONGEST) > 0) {
      throw new BadInputException(
          what
              + " must be from "
              + leastMillis
              + " ms to "
              + LONGEST.toDays()
              + " days, not "
              + time);
    }
    return Duration.ofMillis(time.toMillis());
  }
}
