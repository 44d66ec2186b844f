package games.iroko.whot;

import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rule book of Whot: each option as text names it. Rules text lists them by format, and then in
 * the order below.
 */
final class Options {
  static final int MOST_WHOTS = 20;

  static final String OFF = "off";
  static final String SAME = "same";

  /** Each option in the order of declaration, with the first format of records that knows it. */
  private static final Map<Option, Integer> FORMATS = new LinkedHashMap<>();

  static final Option PLAYERS = add(1, Option.number("players", 2, 2, 8, "Seats at the table."));
  static final Option HAND =
      add(
          1,
          Option.number(
                  "hand", 6, 1, 20, "Cards dealt to each. At least one must remain in the market.")
              .withLabel("Cards each"));
  static final Option WHOTS =
      add(
          1,
          Option.number("whots", 5, 0, MOST_WHOTS, "Whot cards in the deck.")
              .withLabel("Whot cards"));
  static final List<Option> COMMANDS =
      Stream.of(Command.values())
          .map(command -> add(command.format, option(command)))
          .collect(Collectors.toList());
  static final Option DEFENCE =
      add(
          1,
          withDefenceLabels(
              Option.choice(
                      "defence",
                      WhotRules.Defence.values(),
                      "Against a debt: the same number adds to it and passes it on (stack), either pick card does (mix), the same number wipes it out (cancel), or no pick card may be played (none).")
                  .withLabel("Answering a pick")));
  static final Option WHOT_BLOCKS =
      add(
          1,
          Option.toggle(
                  "whot-blocks", false, "A Whot may be played against a debt, and wipes it out.")
              .withLabel("A Whot cancels a pick"));
  static final Option STAR_SUSPENDS_TWO =
      add(
          1,
          Option.toggle(
              "star-suspends-two",
              false,
              "The star suspension skips two players, or one in a two-player game."));
  static final Option MARKET_REPLAY =
      add(
          1,
          Option.toggle("market-replay", true, "After a general market, its player moves again.")
              .withLabel("Go again after general market"));
  static final Option RESHUFFLES =
      add(
          1,
          Option.number(
                  "reshuffles",
                  20,
                  0,
                  1000,
                  "How often the pile may refill the market. When the market then runs dry, hands are counted.")
              .withLabel("Market refills"));
  static final Option DRAW =
      add(
          1,
          Option.choice(
                  "draw",
                  WhotRules.Draw.values(),
                  "Forced: no draw while a card can be played, except to pay a debt.")
              .withLabel("Drawing")
              .withChoiceLabel("any-time", "At any time")
              .withChoiceLabel("forced", "Only if stuck"));
  static final Option FINISH =
      add(
          1,
          Option.choice(
                  "finish",
                  WhotRules.Finish.values(),
                  "Plain: a Whot or a command as last card takes effect but does not win, and its player takes a card.")
              .withLabel("Going out")
              .withChoiceLabel("any", "On any card")
              .withChoiceLabel("plain", "On a plain card"));
  static final Option LAST_CARD =
      add(
          1,
          Option.toggle(
                  "last-card",
                  false,
                  "Say last-card before you play down to one card, or take two.")
              .withLabel("Say \"Last card\""));
  static final Option DOUBLE_DECKING =
      add(
          1,
          Option.toggle(
              "double-decking",
              false,
              "After a plain card you may add others of its number, and then pass."));

  static final Option MODE =
      add(
          2,
          Option.choice(
                  "mode",
                  WhotRules.Mode.values(),
                  "When a hand is empty: the game ends (single), the others play on for places (play-on), the highest count is out and the rest are dealt again (knock-out), or counts add up to the target (points).")
              .withLabel("Kind of game")
              .withChoiceLabel("single", "One deal")
              .withChoiceLabel("play-on", "Play for places")
              .withChoiceLabel("knock-out", "Knock-out"));
  static final Option TARGET =
      add(
          2,
          Option.number(
                  "target",
                  100,
                  1,
                  1000,
                  "In a game for points, a player who reaches this total is out.")
              .withLabel("Points limit"));
  static final Option AFTER_DRAW =
      add(
          2,
          Option.choice(
                  "after-draw",
                  WhotRules.AfterDraw.values(),
                  "After a draw that paid no debt: the turn passes (stop), you may play or pass (play), or your turn starts afresh (again).")
              .withLabel("After drawing")
              .withChoiceLabel("stop", "The turn ends")
              .withChoiceLabel("play", "Play or pass")
              .withChoiceLabel("again", "Go again"));
  static final Option OPENING =
      add(
          2,
          Option.choice(
                  "opening",
                  WhotRules.Opening.values(),
                  "The card turned up commands nothing (inert), is no Whot or command (plain), or puts its pick or suspension on the leader (command).")
              .withLabel("The opening card")
              .withChoiceLabel("inert", "Commands nothing")
              .withChoiceLabel("plain", "Is always plain")
              .withChoiceLabel("command", "Commands"));
  static final Option SEMI_LAST_CARD =
      add(
          2,
          Option.toggle(
                  "semi-last-card",
                  false,
                  "Give the warning before you play down to two cards, or take two.")
              .withLabel("Say \"Semi last card\""));
  static final Option SPECIAL_LAST =
      add(
          2,
          Option.choice(
                  "special-last",
                  WhotRules.SpecialLast.values(),
                  "A Whot or a command as your only card may be played (allowed), or may not (barred).")
              .withLabel("A special last card")
              .withChoiceLabel("allowed", "May be played")
              .withChoiceLabel("barred", "May not be played"));
  static final Option PICK_TWO_CARDS =
      add(
          2,
          Option.number("pick-two-cards", 2, 1, 9, "The cards that a pick two adds to the debt.")
              .withLabel("Cards for a pick two"));
  static final Option PICK_THREE_CARDS =
      add(
          2,
          Option.number(
                  "pick-three-cards", 3, 1, 9, "The cards that a pick three adds to the debt.")
              .withLabel("Cards for a pick three"));
  static final Option SHAPES =
      add(
          2,
          Option.number(
                  "shapes", 5, 1, 5, "A small deck has only this many shapes, from circles on.")
              .withLabel("Shapes in the deck"));
  static final Option HIGHEST =
      add(
          2,
          Option.number("highest", 14, 1, 14, "A small deck has only the numbers up to this.")
              .withLabel("Highest number"));

  static final Option ALSO_REVERSES =
      add(
          3,
          Option.choice(
                  "also-reverses",
                  WhotRules.AlsoReverses.values(),
                  "Either pick card (picks), or a Whot (whot), turns the direction of play before its own effect.")
              .withLabel("Other cards that reverse")
              .withChoiceLabel("nothing", "None")
              .withChoiceLabel("picks", "Pick cards")
              .withChoiceLabel("whot", "Whots"));
  static final Option HOLD_ON_EFFECT =
      add(
          3,
          Option.choice(
                  "hold-on-effect",
                  WhotRules.HoldOnEffect.values(),
                  "After a hold on: its player moves again (again), does so with any card (free), or the next player misses a turn (skip).")
              .withLabel("After a hold on")
              .withChoiceLabel("again", "Go again")
              .withChoiceLabel("free", "Play any card")
              .withChoiceLabel("skip", "Next is skipped"));
  static final Option PICK_THREE_DEFENCE =
      add(
          3,
          withDefenceLabels(
              Option.choice(
                      "pick-three-defence",
                      SAME,
                      Stream.concat(
                              Stream.of(SAME),
                              Stream.of(WhotRules.Defence.values()).map(Text::word))
                          .collect(Collectors.toList()),
                      "The defence while the top card is a pick three, if it is not the same as against a pick two.")
                  .withLabel("Answering a pick three")
                  .withChoiceLabel("same", "As any pick")));

  static final Option WITH =
      add(
          4,
          Option.several(
                  "with",
                  KnownRules::sentences,
                  "Rules that are written outside the engine, in the order in which they act.")
              .withLabel("Added rules"));

  static final RuleBook BOOK =
      RuleBook.of(
              "whot",
              FORMATS.keySet().stream()
                  .sorted(Comparator.comparing(FORMATS::get))
                  .toArray(Option[]::new))
          .withNewestFormat(Collections.max(FORMATS.values()))
          .withEverydayWords("with", "players", "mode", "opening", "totals", "drawn")
          .withPreset(
              "classic",
              "hold-on=off pick-two=off pick-three=off suspension=off general-market=off")
          .withPreset("quick", "hand=5 pick-three=off")
          .withPresetMeaning(
              "standard",
              "The common Nigerian game, with hold on, pick two, pick three, suspension and general market.")
          .withPresetMeaning("classic", "The original English game: only the Whot is special.")
          .withPresetMeaning("quick", "Five cards each and no pick three. It suits four players.");

  private Options() {}

  private static Option add(int format, Option option) {
    FORMATS.put(option, format);
    return option;
  }

  private static Option option(Command command) {
    List<String> choices = new ArrayList<>();
    for (int number : Shape.CIRCLE.numbers()) { // The circles have every number of the deck.
      choices.add(Integer.toString(number));
    }
    choices.add(OFF);
    String standard = command.standardNumber == 0 ? OFF : Integer.toString(command.standardNumber);
    return Option.choice(
            command.toString(), standard, choices, "The number on which " + command.effect + ".")
        .withLabel(Text.label(command.toString()) + " card")
        .withChoiceLabel(OFF, "None");
  }

  private static Option withDefenceLabels(Option option) {
    return option
        .withChoiceLabel("stack", "Same number adds")
        .withChoiceLabel("mix", "Any pick adds")
        .withChoiceLabel("cancel", "Same number cancels")
        .withChoiceLabel("none", "No answer");
  }

  /** The lowest format that knows every option which these settings change. */
  static int format(Settings settings) {
    return BOOK.options().stream()
        .filter(option -> !settings.isStandard(option))
        .mapToInt(FORMATS::get)
        .max()
        .orElse(1);
  }
}
