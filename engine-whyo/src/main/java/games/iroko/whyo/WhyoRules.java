package games.iroko.whyo;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;

/** The options of Whyo: an immutable value whose {@code toString()} is its rules text. */
public final class WhyoRules {
  /** What becomes of a hole that a lap brings to four in passing. */
  public enum PassingFours {
    /** The four stays in the hole. */
    STAY,
    /** The hole's owner takes it at once. */
    OWNER
  }

  /** Who takes a four that a lap's last counter makes in the extra hole. */
  public enum ExtraHoleFours {
    /** The hole's owner, whoever sowed. */
    OWNER,
    /** Whoever sowed. */
    SOWER
  }

  /** Who takes the counters left on the board when a round ends. */
  public enum Leftovers {
    /** The player who moved last; at the quiet limit they are split. */
    LAST_MOVER,
    /** Each hole's owner. */
    OWNER,
    /** Nobody: they stay, uncounted. */
    NOBODY
  }

  private static final Option RELAY =
      Option.toggle(
              "relay",
              true,
              "A lap that ends in a filled hole goes on from there. Off, a move is one lap.")
          .withLabel("Further laps");
  private static final Option PASSING_FOURS =
      Option.choice(
              "passing-fours",
              PassingFours.values(),
              "Whether a hole that reaches four in passing stays, or goes to its owner at once.")
          .withLabel("Fours made in passing")
          .withChoiceLabel("owner", "Go to the owner");
  private static final Option EXTRA_HOLE_FOURS =
      Option.choice(
              "extra-hole-fours",
              ExtraHoleFours.values(),
              "Who takes a four that a lap's last counter makes in the extra hole.")
          .withLabel("Fours in the extra hole")
          .withChoiceLabel("owner", "Go to its owner")
          .withChoiceLabel("sower", "Go to the sower");
  private static final Option LEFTOVERS =
      Option.choice(
              "leftovers",
              Leftovers.values(),
              "Who takes the counters left on the board when a round ends.")
          .withLabel("Leftovers go to")
          .withChoiceLabel("last-mover", "The last mover")
          .withChoiceLabel("owner", "Their owners");
  private static final Option ROUNDS =
      Option.number("rounds", 2, 1, 99, "Rounds in a match. All are played.");
  private static final Option QUIET_LIMIT =
      Option.number(
              "quiet-limit",
              100,
              1,
              10_000,
              "A round is cut short after this many moves in a row that take nothing.")
          .withLabel("Moves with no take");

  private static final RuleBook BOOK =
      RuleBook.of("whyo", RELAY, PASSING_FOURS, EXTRA_HOLE_FOURS, LEFTOVERS, ROUNDS, QUIET_LIMIT)
          .withEverydayWords("round", "wins", "totals")
          .withPreset("murray", "passing-fours=owner extra-hole-fours=sower leftovers=owner")
          .withPreset("obridje", "murray leftovers=nobody rounds=1")
          .withPreset("ludii", "relay=off extra-hole-fours=sower quiet-limit=1000")
          .withPresetMeaning(
              "standard",
              "Whyo as it is usually described: two rounds, and an extra hole for a round's winner.")
          .withPresetMeaning(
              "murray",
              "From Murray's history of 1951: a four made in passing goes to the owner of its hole.")
          .withPresetMeaning(
              "obridje",
              "The Ijaw cousin of Whyo: Murray's rules in one round, with leftovers uncounted.")
          .withPresetMeaning("ludii", "As the Ludii program plays it: every move is a single lap.");

  final Settings settings;

  private WhyoRules(Settings settings) {
    this.settings = settings;
  }

  /** The standard rules. */
  public static WhyoRules standard() {
    return parse(BOOK.name());
  }

  /**
   * Reads rules text, such as {@code whyo murray rounds=3}.
   *
   * @throws BadInputException for an unknown preset, option or value
   */
  public static WhyoRules parse(String text) {
    return new WhyoRules(BOOK.parse(text));
  }

  /**
   * The rules with these settings.
   *
   * @throws BadInputException if they are not of this game's {@link #book()}
   */
  public static WhyoRules of(Settings settings) {
    return new WhyoRules(BOOK.own(settings));
  }

  /** Every option and preset, with its meaning. */
  public static RuleBook book() {
    return BOOK;
  }

  /** Whether a lap that ends in a filled hole goes on from there. */
  public boolean relay() {
    return settings.isOn(RELAY);
  }

  /** These rules with {@link #relay()} changed. */
  @CheckReturnValue
  public WhyoRules withRelay(boolean on) {
    return new WhyoRules(settings.with(RELAY, on));
  }

  /** What becomes of a four made in passing. */
  public PassingFours passingFours() {
    return settings.get(PASSING_FOURS, PassingFours.values());
  }

  /** These rules with {@link #passingFours()} changed. */
  @CheckReturnValue
  public WhyoRules withPassingFours(PassingFours rule) {
    return new WhyoRules(settings.with(PASSING_FOURS, rule));
  }

  /** Who takes a four completed in the extra hole. */
  public ExtraHoleFours extraHoleFours() {
    return settings.get(EXTRA_HOLE_FOURS, ExtraHoleFours.values());
  }

  /** These rules with {@link #extraHoleFours()} changed. */
  @CheckReturnValue
  public WhyoRules withExtraHoleFours(ExtraHoleFours rule) {
    return new WhyoRules(settings.with(EXTRA_HOLE_FOURS, rule));
  }

  /** Who takes what is left when a round ends. */
  public Leftovers leftovers() {
    return settings.get(LEFTOVERS, Leftovers.values());
  }

  /** These rules with {@link #leftovers()} changed. */
  @CheckReturnValue
  public WhyoRules withLeftovers(Leftovers rule) {
    return new WhyoRules(settings.with(LEFTOVERS, rule));
  }

  /** The rounds in a match, from 1 to 99. */
  public int rounds() {
    return settings.number(ROUNDS);
  }

  /** These rules with {@link #rounds()} changed. */
  @CheckReturnValue
  public WhyoRules withRounds(int rounds) {
    return new WhyoRules(settings.with(ROUNDS, rounds));
  }

  /** The moves in a row with no take that cut a round short, from 1 to 10,000. */
  public int quietLimit() {
    return settings.number(QUIET_LIMIT);
  }

  /** These rules with {@link #quietLimit()} changed. */
  @CheckReturnValue
  public WhyoRules withQuietLimit(int moves) {
    return new WhyoRules(settings.with(QUIET_LIMIT, moves));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WhyoRules that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return settings.toString();
  }
}
