package games.iroko.whot;

import games.iroko.core.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A yes-or-no part of a position of Whot. Later releases add flags.
 *
 * <p>Each constant says all there is to say about its flag, but for when the rules raise it.
 * Position text, views, their data, observations and the check of a typed position all follow from
 * this list.
 */
@SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
public enum Flag {
  /** The mover has just said last-card. */
  SAID_LAST_CARD(
      "called",
      "saidLastCard",
      1,
      Lasts.TURN,
      CompiledRules::hasWarnings,
      table ->
          table.house.warnsWith(table.handSize(table.turn)) && (table.legal() & Actions.PLAYS) != 0,
      "last-card=on and a mover with two cards, or semi-last-card=on and three, of which one can be played",
      "",
      ""),
  /** The mover has a double deck open. */
  DECKING(
      "decking",
      "decking",
      1,
      Lasts.TURN,
      house -> house.opensDoubleDeck != 0,
      table -> Actions.has(table.house.opensDoubleDeck, table.top),
      "double-decking=on, and a top card that is no command or Whot",
      "A double deck is open.",
      ""),
  /** The mover has drawn under {@code after-draw=play}, and may now play or pass. */
  DREW(
      "drew",
      "drew",
      2,
      Lasts.TURN,
      house -> house.afterDraw == WhotRules.AfterDraw.PLAY,
      table -> table.debt == 0 && !table.has(DECKING.bit),
      "after-draw=play, no debt and no open double deck",
      "",
      ""),

  /** Play goes backwards, from each seat to the one before it. */
  REVERSED(
      "reversed",
      "reversed",
      3,
      Lasts.DEAL,
      house -> house.reverses != 0,
      table -> true,
      "a card that turns the direction, under reverse or also-reverses",
      "Play goes backwards.",
      "Play goes forwards."),

  /** Any card fits, after a hold on under {@code hold-on-effect=free}. */
  FREE(
      "free",
      "free",
      3,
      Lasts.TURN,
      house -> house.frees != 0,
      table -> Actions.has(table.house.frees, table.top),
      "hold-on-effect=free, and a hold on as the top card",
      "Any card fits.",
      "");

  /** When a flag falls at the latest. */
  enum Lasts {
    TURN,
    DEAL
  }

  static final List<Flag> ALL = List.of(values());

  /** The bits of the flags that outlast a turn. */
  static final int OF_THE_DEAL =
      ALL.stream().filter(flag -> flag.lasts == Lasts.DEAL).mapToInt(flag -> flag.bit).sum();

  /** Its bit in {@link Deal#flags}. */
  final int bit = 1 << ordinal();

  /** Its keys in position text and in a view's data. */
  final String key;

  final String dataKey;

  /** The first format of positions, and version of observations, that has it. */
  final int format;

  private final Lasts lasts;
  private final Predicate<CompiledRules> canOccur;

  /** Whether the rest of a position allows it, and what that takes in words. */
  private final Predicate<WhotKernel> fits;

  private final String needs;

  /** What a table shows while it is raised, and while it could be but is not. Empty for nothing. */
  private final String raised;

  private final String lowered;

  Flag(
      String key,
      String dataKey,
      int format,
      Lasts lasts,
      Predicate<CompiledRules> canOccur,
      Predicate<WhotKernel> fits,
      String needs,
      String raised,
      String lowered) {
    this.key = key;
    this.dataKey = dataKey;
    this.format = format;
    this.lasts = lasts;
    this.canOccur = canOccur;
    this.fits = fits;
    this.needs = needs;
    this.raised = raised;
    this.lowered = lowered;
  }

  static List<Flag> ofFormat(int format) {
    return ALL.stream().filter(flag -> flag.format == format).collect(Collectors.toList());
  }

  boolean canOccurUnder(CompiledRules house) {
    return canOccur.test(house);
  }

  /** Refuses a position in which this flag is raised and cannot be. */
  void check(WhotKernel table) {
    if (table.has(bit)) {
      PositionCheck.require(!table.isOver(), "a finished game has " + key + "=no");
      PositionCheck.require(
          table.house.hasAdded || (canOccurUnder(table.house) && fits.test(table)),
          key + "=yes needs " + needs);
    }
  }

  Optional<Message> notice(WhotKernel table) {
    String words = table.has(bit) ? raised : canOccurUnder(table.house) ? lowered : "";
    return words.isEmpty()
        ? Optional.empty()
        : Optional.of(Message.of(table.has(bit) ? key : "not-" + key, words));
  }
}
