package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

  /** How a game goes on once a hand is empty. Later releases add modes. */
  public enum Mode {
    /** It ends. */
    SINGLE,
    /** That player takes the best free place, and the others play on. */
    PLAY_ON,
    /** The deal ends, the highest count is out, and the others are dealt again. */
    KNOCK_OUT,
    /** The deal ends and counts add up. Whoever reaches the target is out. */
    POINTS
  }

  /** What follows a draw that paid no debt. */
  public enum AfterDraw {
    /** The turn passes. */
    STOP,
    /** The player may play a card that fits, or pass. */
    PLAY,
    /** The player's turn starts afresh. */
    AGAIN
  }

  /** What the card turned up after the deal can be, and do. */
  public enum Opening {
    /** Any card, and it commands nothing. */
    INERT,
    /** No Whot or command, if the market has another card. */
    PLAIN,
    /** Any card, and a pick or a suspension falls on the leader. */
    COMMAND
  }

  /** Whether a player's only card may be played if it is a Whot or a command. */
  public enum SpecialLast {
    /** It may. */
    ALLOWED,
    /** It may not. */
    BARRED
  }

  /** Which cards turn the direction of play, besides a {@link Command#REVERSE}. */
  public enum AlsoReverses {
    /** No others. */
    NOTHING,
    /** Either pick card, so that a pick falls on the player before. */
    PICKS,
    /** A Whot. */
    WHOT
  }

  /** What a hold on does. */
  public enum HoldOnEffect {
    /** Its player moves again. */
    AGAIN,
    /** Its player moves again, and any card fits. */
    FREE,
    /** The next player misses a turn. */
    SKIP
  }

  final Settings settings;

  private WhotRules(Settings settings) {
    this.settings = settings;
  }

  /** The standard rules, for two players. */
  public static WhotRules standard() {
    return parse(Options.BOOK.name());
  }

  /**
   * Reads rules text, such as {@code whot classic players=4}.
   *
   * @throws BadInputException for an unknown preset, option or value
   */
  public static WhotRules parse(String text) {
    return new WhotRules(Options.BOOK.parse(text));
  }

  /**
   * The rules with these settings.
   *
   * @throws BadInputException if they are not of this game's {@link #book()}
   */
  public static WhotRules of(Settings settings) {
    return new WhotRules(Options.BOOK.own(settings));
  }

  /** Every option and preset, with its meaning. */
  public static RuleBook book() {
    return Options.BOOK;
  }

  private WhotRules with(Option option, Object value) {
    return new WhotRules(settings.with(option, value));
  }

  /** The number that bears a command, or empty if the command is off. */
  public OptionalInt numberOf(Command command) {
    Option option = Options.COMMANDS.get(command.ordinal());
    return settings.get(option).equals(Options.OFF)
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
  @CheckReturnValue
  public WhotRules withCommand(Command command, int number) {
    return with(Options.COMMANDS.get(command.ordinal()), number);
  }

  /** These rules with a command off. */
  @CheckReturnValue
  public WhotRules withoutCommand(Command command) {
    return with(Options.COMMANDS.get(command.ordinal()), Options.OFF);
  }

  /** The names of the {@link HouseRule added rules}, in the order in which they act. */
  public List<String> added() {
    return settings.words(Options.WITH);
  }

  /** These rules with one more {@link #added()} rule, which must be registered. */
  @CheckReturnValue
  public WhotRules withAdded(String name) {
    List<String> names = new ArrayList<>(added());
    names.add(name);
    return with(Options.WITH, String.join(",", names));
  }

  /** The seats at the table, from 2 to 8. */
  public int players() {
    return settings.number(Options.PLAYERS);
  }

  /** These rules with {@link #players()} changed. */
  @CheckReturnValue
  public WhotRules withPlayers(int count) {
    return with(Options.PLAYERS, count);
  }

  /** The cards dealt to each seat, from 1 to 20. */
  public int hand() {
    return settings.number(Options.HAND);
  }

  /** These rules with {@link #hand()} changed. */
  @CheckReturnValue
  public WhotRules withHand(int count) {
    return with(Options.HAND, count);
  }

  /** The Whot cards in the deck, from 0 to 20. */
  public int whots() {
    return settings.number(Options.WHOTS);
  }

  /** These rules with {@link #whots()} changed. */
  @CheckReturnValue
  public WhotRules withWhots(int count) {
    return with(Options.WHOTS, count);
  }

  /** What a player who owes cards may play. */
  public Defence defence() {
    return settings.get(Options.DEFENCE, Defence.values());
  }

  /** These rules with {@link #defence()} changed. */
  @CheckReturnValue
  public WhotRules withDefence(Defence rule) {
    return with(Options.DEFENCE, rule);
  }

  /** Whether a Whot wipes out a debt. */
  public boolean whotBlocks() {
    return settings.isOn(Options.WHOT_BLOCKS);
  }

  /** These rules with {@link #whotBlocks()} changed. */
  @CheckReturnValue
  public WhotRules withWhotBlocks(boolean on) {
    return with(Options.WHOT_BLOCKS, on);
  }

  /** Whether the star suspension skips two players. */
  public boolean starSuspendsTwo() {
    return settings.isOn(Options.STAR_SUSPENDS_TWO);
  }

  /** These rules with {@link #starSuspendsTwo()} changed. */
  @CheckReturnValue
  public WhotRules withStarSuspendsTwo(boolean on) {
    return with(Options.STAR_SUSPENDS_TWO, on);
  }

  /** Whether a general market gives its player another move. */
  public boolean marketReplay() {
    return settings.isOn(Options.MARKET_REPLAY);
  }

  /** These rules with {@link #marketReplay()} changed. */
  @CheckReturnValue
  public WhotRules withMarketReplay(boolean on) {
    return with(Options.MARKET_REPLAY, on);
  }

  /** How often the pile may refill the market, from 0 to 1,000. */
  public int reshuffles() {
    return settings.number(Options.RESHUFFLES);
  }

  /** These rules with {@link #reshuffles()} changed. */
  @CheckReturnValue
  public WhotRules withReshuffles(int count) {
    return with(Options.RESHUFFLES, count);
  }

  /** When a player may draw. */
  public Draw draw() {
    return settings.get(Options.DRAW, Draw.values());
  }

  /** These rules with {@link #draw()} changed. */
  @CheckReturnValue
  public WhotRules withDraw(Draw rule) {
    return with(Options.DRAW, rule);
  }

  /** Which last cards win. */
  public Finish finish() {
    return settings.get(Options.FINISH, Finish.values());
  }

  /** These rules with {@link #finish()} changed. */
  @CheckReturnValue
  public WhotRules withFinish(Finish rule) {
    return with(Options.FINISH, rule);
  }

  /** Whether a player must say last-card before playing down to one card. */
  public boolean lastCard() {
    return settings.isOn(Options.LAST_CARD);
  }

  /** These rules with {@link #lastCard()} changed. */
  @CheckReturnValue
  public WhotRules withLastCard(boolean on) {
    return with(Options.LAST_CARD, on);
  }

  /** Whether cards of the same number may be added to a plain card. */
  public boolean doubleDecking() {
    return settings.isOn(Options.DOUBLE_DECKING);
  }

  /** These rules with {@link #doubleDecking()} changed. */
  @CheckReturnValue
  public WhotRules withDoubleDecking(boolean on) {
    return with(Options.DOUBLE_DECKING, on);
  }

  /** How the game goes on once a hand is empty. */
  public Mode mode() {
    return settings.get(Options.MODE, Mode.values());
  }

  /** These rules with {@link #mode()} changed. */
  @CheckReturnValue
  public WhotRules withMode(Mode rule) {
    return with(Options.MODE, rule);
  }

  /** The score at which a player is out under {@link Mode#POINTS}, from 1 to 1,000. */
  public int target() {
    return settings.number(Options.TARGET);
  }

  /** These rules with {@link #target()} changed. */
  @CheckReturnValue
  public WhotRules withTarget(int number) {
    return with(Options.TARGET, number);
  }

  /** What follows a draw that paid no debt. */
  public AfterDraw afterDraw() {
    return settings.get(Options.AFTER_DRAW, AfterDraw.values());
  }

  /** These rules with {@link #afterDraw()} changed. */
  @CheckReturnValue
  public WhotRules withAfterDraw(AfterDraw rule) {
    return with(Options.AFTER_DRAW, rule);
  }

  /** What the card turned up can be, and do. */
  public Opening opening() {
    return settings.get(Options.OPENING, Opening.values());
  }

  /** These rules with {@link #opening()} changed. */
  @CheckReturnValue
  public WhotRules withOpening(Opening rule) {
    return with(Options.OPENING, rule);
  }

  /** Whether a player must say last-card before playing down to two cards. */
  public boolean semiLastCard() {
    return settings.isOn(Options.SEMI_LAST_CARD);
  }

  /** These rules with {@link #semiLastCard()} changed. */
  @CheckReturnValue
  public WhotRules withSemiLastCard(boolean on) {
    return with(Options.SEMI_LAST_CARD, on);
  }

  /** Whether an only card may be played if it is a Whot or a command. */
  public SpecialLast specialLast() {
    return settings.get(Options.SPECIAL_LAST, SpecialLast.values());
  }

  /** These rules with {@link #specialLast()} changed. */
  @CheckReturnValue
  public WhotRules withSpecialLast(SpecialLast rule) {
    return with(Options.SPECIAL_LAST, rule);
  }

  /** The cards that a pick two adds to the debt, from 1 to 9. */
  public int pickTwoCards() {
    return settings.number(Options.PICK_TWO_CARDS);
  }

  /** These rules with {@link #pickTwoCards()} changed. */
  @CheckReturnValue
  public WhotRules withPickTwoCards(int number) {
    return with(Options.PICK_TWO_CARDS, number);
  }

  /** The cards that a pick three adds to the debt, from 1 to 9. */
  public int pickThreeCards() {
    return settings.number(Options.PICK_THREE_CARDS);
  }

  /** These rules with {@link #pickThreeCards()} changed. */
  @CheckReturnValue
  public WhotRules withPickThreeCards(int number) {
    return with(Options.PICK_THREE_CARDS, number);
  }

  /** How many shapes the deck has, from 1 to 5, in card order. */
  public int shapes() {
    return settings.number(Options.SHAPES);
  }

  /** These rules with {@link #shapes()} changed. */
  @CheckReturnValue
  public WhotRules withShapes(int number) {
    return with(Options.SHAPES, number);
  }

  /** The highest number in the deck, from 1 to 14. */
  public int highest() {
    return settings.number(Options.HIGHEST);
  }

  /** These rules with {@link #highest()} changed. */
  @CheckReturnValue
  public WhotRules withHighest(int number) {
    return with(Options.HIGHEST, number);
  }

  /** Which cards turn the direction of play, besides a {@link Command#REVERSE}. */
  public AlsoReverses alsoReverses() {
    return settings.get(Options.ALSO_REVERSES, AlsoReverses.values());
  }

  /** These rules with {@link #alsoReverses()} changed. */
  @CheckReturnValue
  public WhotRules withAlsoReverses(AlsoReverses rule) {
    return with(Options.ALSO_REVERSES, rule);
  }

  /** What a hold on does. */
  public HoldOnEffect holdOnEffect() {
    return settings.get(Options.HOLD_ON_EFFECT, HoldOnEffect.values());
  }

  /** These rules with {@link #holdOnEffect()} changed. */
  @CheckReturnValue
  public WhotRules withHoldOnEffect(HoldOnEffect rule) {
    return with(Options.HOLD_ON_EFFECT, rule);
  }

  /** The defence while the top card is a pick three: {@link #defence()}, unless it was changed. */
  public Defence pickThreeDefence() {
    String word = settings.get(Options.PICK_THREE_DEFENCE);
    return word.equals(Options.SAME) ? defence() : Defence.valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** These rules with {@link #pickThreeDefence()} changed. */
  @CheckReturnValue
  public WhotRules withPickThreeDefence(Defence rule) {
    return with(Options.PICK_THREE_DEFENCE, rule);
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
