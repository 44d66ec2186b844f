package games.iroko.whot;

import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.ArrayList;
import java.util.List;

/** The rule book of Whot: each option as text names it. New options go last. */
final class Options {
  static final int MOST_WHOTS = 20;

  static final String OFF = "off";
  static final Option PLAYERS = Option.number("players", 2, 2, 8, "Seats at the table.");
  static final Option HAND =
      Option.number(
          "hand", 6, 1, 20, "Cards dealt to each. At least one must remain in the market.");
  static final Option WHOTS = Option.number("whots", 5, 0, MOST_WHOTS, "Whot cards in the deck.");
  static final List<Option> COMMANDS =
      List.of(
          option(Command.HOLD_ON, 1, "The number on which the player moves again."),
          option(Command.PICK_TWO, 2, "The number on which the next player owes two cards."),
          option(Command.PICK_THREE, 5, "The number on which the next player owes three cards."),
          option(Command.SUSPENSION, 8, "The number on which the next player misses a turn."),
          option(
              Command.GENERAL_MARKET, 14, "The number on which every other player takes a card."));
  static final Option DEFENCE =
      Option.choice(
          "defence",
          WhotRules.Defence.values(),
          "Against a debt: the same number adds to it and passes it on (stack), either pick card does (mix), the same number wipes it out (cancel), or no pick card may be played (none).");
  static final Option WHOT_BLOCKS =
      Option.toggle("whot-blocks", false, "A Whot may be played against a debt, and wipes it out.");
  static final Option STAR_SUSPENDS_TWO =
      Option.toggle(
          "star-suspends-two",
          false,
          "The star suspension skips two players, or one in a two-player game.");
  static final Option MARKET_REPLAY =
      Option.toggle("market-replay", true, "After a general market, its player moves again.");
  static final Option RESHUFFLES =
      Option.number(
          "reshuffles",
          20,
          0,
          1000,
          "How often the pile may refill the market. When the market then runs dry, hands are counted.");
  static final Option DRAW =
      Option.choice(
          "draw",
          WhotRules.Draw.values(),
          "Forced: no draw while a card can be played, except to pay a debt.");
  static final Option FINISH =
      Option.choice(
          "finish",
          WhotRules.Finish.values(),
          "Plain: a Whot or a command as last card takes effect but does not win, and its player takes a card.");
  static final Option LAST_CARD =
      Option.toggle(
          "last-card", false, "Say last-card before you play down to one card, or take two.");
  static final Option DOUBLE_DECKING =
      Option.toggle(
          "double-decking",
          false,
          "After a plain card you may add others of its number, and then pass.");

  static final Option MODE =
      Option.choice(
          "mode",
          WhotRules.Mode.values(),
          "When a hand is empty: the game ends (single), the others play on for places (play-on), the highest count is out and the rest are dealt again (knock-out), or counts add up to the target (points).");
  static final Option TARGET =
      Option.number(
          "target", 100, 1, 1000, "Under mode=points, the score at which a player is out.");
  static final Option AFTER_DRAW =
      Option.choice(
          "after-draw",
          WhotRules.AfterDraw.values(),
          "After a draw that paid no debt: the turn passes (stop), you may play or pass (play), or your turn starts afresh (again).");
  static final Option OPENING =
      Option.choice(
          "opening",
          WhotRules.Opening.values(),
          "The card turned up commands nothing (inert), is no Whot or command (plain), or puts its pick or suspension on the leader (command).");
  static final Option SEMI_LAST_CARD =
      Option.toggle(
          "semi-last-card", false, "Say last-card before you play down to two cards, or take two.");
  static final Option SPECIAL_LAST =
      Option.choice(
          "special-last",
          WhotRules.SpecialLast.values(),
          "Barred: your only card may not be played if it is a Whot or a command.");
  static final Option PICK_TWO_CARDS =
      Option.number("pick-two-cards", 2, 1, 9, "The cards that a pick two adds to the debt.");
  static final Option PICK_THREE_CARDS =
      Option.number("pick-three-cards", 3, 1, 9, "The cards that a pick three adds to the debt.");
  static final Option SHAPES =
      Option.number("shapes", 5, 1, 5, "A small deck has only this many shapes, from circles on.");
  static final Option HIGHEST =
      Option.number("highest", 14, 1, 14, "A small deck has only the numbers up to this.");

  static final RuleBook BOOK =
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
              DOUBLE_DECKING,
              MODE,
              TARGET,
              AFTER_DRAW,
              OPENING,
              SEMI_LAST_CARD,
              SPECIAL_LAST,
              PICK_TWO_CARDS,
              PICK_THREE_CARDS,
              SHAPES,
              HIGHEST)
          .withPreset(
              "classic",
              "hold-on=off pick-two=off pick-three=off suspension=off general-market=off")
          .withPreset("quick", "hand=5 pick-three=off");

  private Options() {}

  private static Option option(Command command, int standard, String meaning) {
    List<String> choices = new ArrayList<>();
    for (int number : Shape.CIRCLE.numbers()) { // The circles have every number of the deck.
      choices.add(Integer.toString(number));
    }
    choices.add(OFF);
    return Option.choice(command.toString(), Integer.toString(standard), choices, meaning);
  }

  /** Format 1 knows only the options above {@code mode}. */
  static int format(Settings settings) {
    List<Option> options = BOOK.options();
    for (Option option : options.subList(options.indexOf(MODE), options.size())) {
      if (!settings.get(option).equals(option.standard())) {
        return 2;
      }
    }
    return 1;
  }
}
