package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The options of Whot: an immutable value whose {@code toString()} is its rules text. Change them
 * in any order; {@link Whot#game(WhotRules)} refuses those that contradict each other.
 */
public final class WhotRules {
  /** What a player who owes cards may play. */
  public enum Defence {
    /** A card of the same number, which adds its own and passes all on. */
    STACK,
    /** Either pick card, which does the same. */
    MIX,
    /** A card of the same number, which wipes the debt out. */
    CANCEL,
    /** No pick card. */
    NONE
  }

  /** When a player may draw. */
  public enum Draw {
    /** Even with a card to play. */
    ANY_TIME,
    /** Only with no card to play, or to pay a debt. */
    FORCED
  }

  /** Which last cards win. */
  public enum Finish {
    /** Any card. */
    ANY,
    /** No Whot or command: it takes effect, and then its player takes a card. */
    PLAIN
  }

  static final int MOST_WHOTS = 20;

  private static final String OFF = "off";
  private static final Option PLAYERS = Option.number("players", 2, 2, 8, "Seats at the table.");
  private static final Option HAND =
      Option.number(
          "hand", 6, 1, 20, "Cards dealt to each. At least one must remain in the market.");
  private static final Option WHOTS =
      Option.number("whots", 5, 0, MOST_WHOTS, "Whot cards in the deck.");
  private static final List<Option> COMMANDS =
      List.of(
          option(Command.HOLD_ON, 1, "The number on which the player moves again."),
          option(Command.PICK_TWO, 2, "The number on which the next player owes two cards."),
          option(Command.PICK_THREE, 5, "The number on which the next player owes three cards."),
          option(Command.SUSPENSION, 8, "The number on which the next player misses a turn."),
          option(
              Command.GENERAL_MARKET, 14, "The number on which every other player takes a card."));
  private static final Option DEFENCE =
      Option.choice(
          "defence",
          Defence.values(),
          "Against a debt: the same number adds to it and passes it on (stack), either pick card does (mix), the same number wipes it out (cancel), or no pick card may be played (none).");
  private static final Option WHOT_BLOCKS =
      Option.toggle("whot-blocks", false, "A Whot may be played against a debt, and wipes it out.");
  private static final Option STAR_SUSPENDS_TWO =
      Option.toggle(
          "star-suspends-two",
          false,
          "The star suspension skips two players, or one in a two-player game.");
  private static final Option MARKET_REPLAY =
      Option.toggle("market-replay", true, "After a general market, its player moves again.");
  private static final Option RESHUFFLES =
      Option.number(
          "reshuffles",
          20,
          0,
          1000,
          "How often the pile may refill the market. When the market then runs dry, hands are counted.");
  private static final Option DRAW =
      Option.choice(
          "draw",
          Draw.values(),
          "Forced: no draw while a card can be played, except to pay a debt.");
  private static final Option FINISH =
      Option.choice(
          "finish",
          Finish.values(),
          "Plain: a Whot or a command as last card takes effect but does not win, and its player takes a card.");
  private static final Option LAST_CARD =
      Option.toggle(
          "last-card", false, "Say last-card before you play down to one card, or take two.");
  private static final Option DOUBLE_DECKING =
      Option.toggle(
          "double-decking",
          false,
          "After a plain card you may add others of its number, and then pass.");

  private static final RuleBook BOOK =
      RuleBook.of(
              "whot",
              PLAYERS,
              HAND,
              WHOTS,
              COMMANDS.get(0),
              COMMANDS.get(1),
              COMMANDS.get(2),
              COMMANDS.get(3),
              COMMANDS.get(4),
              DEFENCE,
              WHOT_BLOCKS,
              STAR_SUSPENDS_TWO,
              MARKET_REPLAY,
              RESHUFFLES,
              DRAW,
              FINISH,
              LAST_CARD,
              DOUBLE_DECKING)
          .withPreset(
              "classic",
              "hold-on=off pick-two=off pick-three=off suspension=off general-market=off");

  final Settings settings;

  private WhotRules(Settings settings) {
    this.settings = settings;
  }

  private static Option option(Command command, int standard, String meaning) {
    List<String> choices = new ArrayList<>();
    for (int number : Shape.CIRCLE.numbers()) { // The circles have every number of the deck.
      choices.add(Integer.toString(number));
    }
    choices.add(OFF);
    return Option.choice(command.toString(), Integer.toString(standard), choices, meaning);
  }

  /** The standard rules, for two players. */
  public static WhotRules standard() {
    return parse(BOOK.name());
  }

  /**
   * Reads rules text, such as {@code whot classic players=4}.
   *
   * @throws BadInputException for an unknown preset, option or value
   */
  public static WhotRules parse(String text) {
    return new WhotRules(BOOK.parse(text));
  }

  /**
   * The rules with these settings.
   *
   * @throws BadInputException if they are not of this game's {@link #book()}
   * @since 0.2.0
   */
  public static WhotRules of(Settings settings) {
    return new WhotRules(BOOK.own(settings));
  }

  /** Every option and preset, with its meaning. */
  public static RuleBook book() {
    return BOOK;
  }

  private WhotRules with(Option option, Object value) {
    return new WhotRules(settings.with(option, value));
  }

  /** The number that bears a command, or empty if the command is off. */
  public OptionalInt numberOf(Command command) {
    Option option = COMMANDS.get(command.ordinal());
    return settings.get(option).equals(OFF)
        ? OptionalInt.empty()
        : OptionalInt.of(settings.number(option));
  }

  /** The command that a card bears, if any. */
  public Optional<Command> commandOf(Card card) {
    for (Command command : Command.values()) {
      if (numberOf(command).orElse(0) == card.number()) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  /** These rules with a command on another number of the deck. */
  public WhotRules withCommand(Command command, int number) {
    return with(COMMANDS.get(command.ordinal()), number);
  }

  /** These rules with a command off. */
  public WhotRules withoutCommand(Command command) {
    return with(COMMANDS.get(command.ordinal()), OFF);
  }

  /** The seats at the table, from 2 to 8. */
  public int players() {
    return settings.number(PLAYERS);
  }

  /** These rules with {@link #players()} changed. */
  public WhotRules withPlayers(int count) {
    return with(PLAYERS, count);
  }

  /** The cards dealt to each seat, from 1 to 20. */
  public int hand() {
    return settings.number(HAND);
  }

  /** These rules with {@link #hand()} changed. */
  public WhotRules withHand(int count) {
    return with(HAND, count);
  }

  /** The Whot cards in the deck, from 0 to 20. */
  public int whots() {
    return settings.number(WHOTS);
  }

  /** These rules with {@link #whots()} changed. */
  public WhotRules withWhots(int count) {
    return with(WHOTS, count);
  }

  /** What a player who owes cards may play. */
  public Defence defence() {
    return settings.get(DEFENCE, Defence.values());
  }

  /** These rules with {@link #defence()} changed. */
  public WhotRules withDefence(Defence rule) {
    return with(DEFENCE, rule);
  }

  /** Whether a Whot wipes out a debt. */
  public boolean whotBlocks() {
    return settings.isOn(WHOT_BLOCKS);
  }

  /** These rules with {@link #whotBlocks()} changed. */
  public WhotRules withWhotBlocks(boolean on) {
    return with(WHOT_BLOCKS, on);
  }

  /** Whether the star suspension skips two players. */
  public boolean starSuspendsTwo() {
    return settings.isOn(STAR_SUSPENDS_TWO);
  }

  /** These rules with {@link #starSuspendsTwo()} changed. */
  public WhotRules withStarSuspendsTwo(boolean on) {
    return with(STAR_SUSPENDS_TWO, on);
  }

  /** Whether a general market gives its player another move. */
  public boolean marketReplay() {
    return settings.isOn(MARKET_REPLAY);
  }

  /** These rules with {@link #marketReplay()} changed. */
  public WhotRules withMarketReplay(boolean on) {
    return with(MARKET_REPLAY, on);
  }

  /** How often the pile may refill the market, from 0 to 1,000. */
  public int reshuffles() {
    return settings.number(RESHUFFLES);
  }

  /** These rules with {@link #reshuffles()} changed. */
  public WhotRules withReshuffles(int count) {
    return with(RESHUFFLES, count);
  }

  /** When a player may draw. */
  public Draw draw() {
    return settings.get(DRAW, Draw.values());
  }

  /** These rules with {@link #draw()} changed. */
  public WhotRules withDraw(Draw rule) {
    return with(DRAW, rule);
  }

  /** Which last cards win. */
  public Finish finish() {
    return settings.get(FINISH, Finish.values());
  }

  /** These rules with {@link #finish()} changed. */
  public WhotRules withFinish(Finish rule) {
    return with(FINISH, rule);
  }

  /** Whether a player must say last-card before playing down to one card. */
  public boolean lastCard() {
    return settings.isOn(LAST_CARD);
  }

  /** These rules with {@link #lastCard()} changed. */
  public WhotRules withLastCard(boolean on) {
    return with(LAST_CARD, on);
  }

  /** Whether cards of the same number may be added to a plain card. */
  public boolean doubleDecking() {
    return settings.isOn(DOUBLE_DECKING);
  }

  /** These rules with {@link #doubleDecking()} changed. */
  public WhotRules withDoubleDecking(boolean on) {
    return with(DOUBLE_DECKING, on);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WhotRules that && settings.equals(that.settings);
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
