package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.Lists;
import games.iroko.core.record.Guest;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  Map<Integer, Player<View>> players = Map.of();
  Map<Integer, String> names = Map.of();

  // Times are in milliseconds, as a table is saved with no finer ones.
  long turnTime = 30_000;
  long pause = 1_000;
  @Nullable Long fillAfter;
  int mostMisses = 2;
  boolean leavesAfterMisses;
  boolean dealsFairly;
  boolean hasOpenSeats;
  List<String> timeoutMoves = List.of();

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

  private Terms changed(Consumer<Terms> change) {
    Terms copy = new Terms(game, player);
    copy.machines = machines;
    copy.turnTime = turnTime;
    copy.players = players;
    copy.names = names;
    copy.hasOpenSeats = hasOpenSeats;
    copy.timeoutMoves = timeoutMoves;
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
    return changed(copy -> copy.machines = Arrays.stream(seats).boxed().toList());
  }

  /**
   * Machines fill the seats that are still empty this long after the first human sat down. By
   * default the table waits for everyone.
   */
  @CheckReturnValue
  public Terms withFillAfter(Duration wait) {
    return changed(copy -> copy.fillAfter = checked("the wait", wait, 0));
  }

  /**
   * Machines are the {@link Player#named player of this name}. By default that is {@code strong},
   * or {@code expert} in a game that has no such player. One that must get ready, as by building
   * tables, does so now.
   */
  @CheckReturnValue
  public Terms withPlayer(String name) {
    Player<View> named = named(name);
    return changed(copy -> copy.player = named);
  }

  /** The same for the machine in one seat, which may be a stand-in. */
  @CheckReturnValue
  public Terms withPlayer(int seat, String name) {
    Map<Integer, Player<View>> more = plus(players, seat, named(name));
    return changed(copy -> copy.players = more);
  }

  Player<View> named(String name) {
    Player<View> named = PLAYERS.shared(Player.named(game, name));
    named.getReady((step, share) -> {});
    return named;
  }

  /** A seat has this name, of up to 40 characters. By default, its human gives one on joining. */
  @CheckReturnValue
  public Terms withName(int seat, String name) {
    Map<Integer, String> more = plus(names, seat, Seat.checkedName(name));
    return changed(copy -> copy.names = more);
  }

  private <T> Map<Integer, T> plus(Map<Integer, T> bySeat, int seat, T value) {
    Map<Integer, T> more = new HashMap<>(bySeat);
    more.put((int) Checks.within("a seat", seat, 0, game.seats() - 1), value);
    return more;
  }

  /**
   * Anyone who reaches the table may take an empty seat, as a {@link Guest#newcomer()}. By default
   * a seat needs its token.
   */
  @CheckReturnValue
  public Terms withOpenSeats() {
    return changed(copy -> copy.hasOpenSeats = true);
  }

  /**
   * When a human's time runs out, the first of these moves that is legal is made, such as {@code
   * draw} and {@code pass}. By default, and if none is legal, a machine chooses.
   */
  @CheckReturnValue
  public Terms withTimeoutMoves(String... moves) {
    List<String> names = Lists.map(List.of(moves), move -> game.parseMove(move).toString());
    return changed(copy -> copy.timeoutMoves = names);
  }

  /**
   * The least time that a machine takes over a move, so that people can follow. By default, 1 s.
   */
  @CheckReturnValue
  public Terms withPause(Duration least) {
    return changed(copy -> copy.pause = checked("the pause", least, 0));
  }

  /** The time that a human has for a move or for its share, and a machine for its search. */
  @CheckReturnValue
  public Terms withTurnTime(Duration time) {
    return changed(copy -> copy.turnTime = checked("the turn time", time, 1));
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
    return changed(
        copy -> {
          copy.mostMisses = misses;
          copy.leavesAfterMisses = leaves;
        });
  }

  /** The host deals from a secret key of its own. Clients then need no share, and get no proof. */
  @CheckReturnValue
  public Terms withoutFairDeal() {
    return changed(copy -> copy.dealsFairly = false);
  }

  /**
   * These terms with those of a JSON object. Each key is named as a method here is, such as {@code
   * turnTime}, with times in milliseconds. {@code players} and {@code names} are objects by seat,
   * and {@code fairDeal} and {@code openSeats} are true or false.
   */
  @CheckReturnValue
  public Terms withJson(String json) {
    return with(JsonFields.parse(json, "bad-input"));
  }

  Terms with(JsonFields given) {
    Terms terms = this;
    for (String key : given.keys()) {
      terms = terms.with(given, key);
    }
    return terms;
  }

  private Terms with(JsonFields given, String key) {
    return switch (key) {
      case "machines" ->
          withMachines(
              given.list(key, Long.class, "seats").stream()
                  .mapToInt(
                      seat -> (int) Checks.within("a machine's seat", seat, 0, game.seats() - 1))
                  .toArray());
      case "player" -> withPlayer(given.text(key));
      case "players", "names" -> withEachSeat(given.object(key), key.equals("names"));
      case "fillAfter" -> withFillAfter(time(given, key));
      case "pause" -> withPause(time(given, key));
      case "turnTime" -> withTurnTime(time(given, key));
      case "standInAfter" -> withStandInAfter(given.count(key));
      case "leaveAfter" -> withLeaveAfter(given.count(key));
      case "timeoutMoves" ->
          withTimeoutMoves(given.list(key, String.class, "moves").toArray(new String[0]));
      case "fairDeal" -> changed(copy -> copy.dealsFairly = given.flag(key) && game.usesChance());
      case "openSeats" -> changed(copy -> copy.hasOpenSeats = given.flag(key));
      default ->
          throw Checks.unknown(
              key,
              "a term of a table",
              Text.split(
                  "machines player players names fillAfter pause turnTime standInAfter leaveAfter timeoutMoves fairDeal openSeats",
                  ' '));
    };
  }

  private Terms withEachSeat(JsonFields bySeat, boolean areNames) {
    Terms terms = this;
    for (String key : bySeat.keys()) {
      int seat = (int) Checks.number("a seat", key, 0, game.seats() - 1);
      terms =
          areNames
              ? terms.withName(seat, bySeat.text(key))
              : terms.withPlayer(seat, bySeat.text(key));
    }
    return terms;
  }

  static Duration time(JsonFields given, String key) {
    return Duration.ofMillis(given.number(key, 0, JsonFields.LATEST));
  }

  /**
   * What {@link #withJson} reads, but for the terms of single seats, which a table keeps with
   * those.
   */
  Map<String, Object> data() {
    Map<String, Object> data =
        Data.of("player", player.name(), "turnTime", turnTime, "pause", pause);
    Data.with(
        data,
        "fillAfter",
        Optional.ofNullable(fillAfter),
        leavesAfterMisses ? "leaveAfter" : "standInAfter",
        mostMisses);
    return Data.with(
        data, "timeoutMoves", timeoutMoves, "fairDeal", dealsFairly, "openSeats", hasOpenSeats);
  }

  private static long checked(String what, Duration time, int leastMillis) {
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
    return time.toMillis();
  }
}
