package games.iroko.whot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rules in force in a few plain sentences, of which the first is the aim. It tells only of
 * cards that the deck has.
 */
final class HowToPlay {
  private final CompiledRules house;
  private final WhotRules rules;
  private final List<String> lines = new ArrayList<>();

  private HowToPlay(CompiledRules house) {
    this.house = house;
    this.rules = house.game.rules();
  }

  static List<String> of(CompiledRules house) {
    HowToPlay how = new HowToPlay(house);
    how.turn();
    how.commands();
    how.debts();
    how.calls();
    how.end();
    for (HouseRule rule : house.added.rules) {
      how.lines.add(rule.sentence());
    }
    return List.copyOf(how.lines);
  }

  private void say(boolean holds, String line) {
    if (holds) {
      lines.add(line);
    }
  }

  private boolean has(Command command) {
    return house.bearing(command) != 0;
  }

  /** "a Whot or a command", or the one of them that the deck has, or nothing. */
  private String specialCards() {
    boolean commands = (house.special & WhotSimulator.ORDINARY) != 0;
    return rules.whots() == 0
        ? (commands ? "a command" : "")
        : commands ? "a Whot or a command" : "a Whot";
  }

  private void turn() {
    lines.add(
        house.hasSeveralDeals()
            ? "The aim is to be the last player left. In each deal, empty your hand, or keep its points low."
            : "The aim is to be first to empty your hand.");
    lines.add(
        "On your turn, play a card of the top card's shape or number, or draw one from the market (the face-down pile)"
            + (house.forcedDraw ? " if you cannot." : "."));
    say(
        rules.afterDraw() == WhotRules.AfterDraw.PLAY,
        "After you draw, you may play a card or pass.");
    say(rules.afterDraw() == WhotRules.AfterDraw.AGAIN, "After you draw, it is still your turn.");
    say(rules.whots() > 0, "A Whot goes on any card, and calls the shape that must follow.");
    say(
        rules.doubleDecking(),
        "After a plain card you may add others of its number, and then pass.");
  }

  private void commands() {
    for (Command command : Command.values()) {
      say(
          has(command),
          rules.numberOf(command).orElse(0)
              + " is "
              + command.toString().replace('-', ' ')
              + ": "
              + effect(command));
    }
    say(
        (house.reverses & ~house.bearing(Command.REVERSE)) != 0,
        rules.alsoReverses() == WhotRules.AlsoReverses.WHOT
            ? "A Whot turns the direction of play."
            : "A pick card turns the direction of play first, so it falls on the player before you.");
    say(
        house.reverses != 0 && rules.players() == 2,
        "With two players, the direction changes nothing.");
    say(Stream.of(Command.values()).anyMatch(this::has), opening());
    say(
        rules.whots() > 0 && rules.opening() != WhotRules.Opening.PLAIN,
        "Any card may follow an opening Whot.");
  }

  private String effect(Command command) {
    return switch (command) {
      case HOLD_ON ->
          switch (rules.holdOnEffect()) {
            case AGAIN -> "you play again.";
            case FREE -> "you play again, and any card fits.";
            case SKIP -> "the next player misses a turn.";
          };
      case PICK_TWO -> "the next player owes " + cards(rules.pickTwoCards());
      case PICK_THREE -> "the next player owes " + cards(rules.pickThreeCards());
      case SUSPENSION ->
          "the next player misses a turn."
              + (rules.starSuspendsTwo()
                      && rules.players() > 2
                      && (house.bearing(command) & CardSet.shaped(Shape.STAR)) != 0
                  ? " The star skips two."
                  : "");
      case GENERAL_MARKET ->
          "everyone else takes a card" + (rules.marketReplay() ? ", and you play again." : ".");
      default -> command.effect + ".";
    };
  }

  private static String cards(int count) {
    return count == 1 ? "a card." : count + " cards.";
  }

  private String opening() {
    return switch (rules.opening()) {
      case INERT -> "The opening card, turned up after the deal, commands nothing.";
      case PLAIN -> "The opening card, turned up after the deal, is a plain one.";
      case COMMAND ->
          "A pick or a suspension on the opening card falls on the first player. Any other opening card commands nothing.";
    };
  }

  private void debts() {
    boolean picks = has(Command.PICK_TWO) || has(Command.PICK_THREE);
    if (has(Command.PICK_TWO)
        && has(Command.PICK_THREE)
        && rules.pickThreeDefence() != rules.defence()) {
      lines.add("If you owe cards on a pick two, draw them all" + defence(rules.defence()));
      lines.add(
          "If you owe cards on a pick three, draw them all" + defence(rules.pickThreeDefence()));
    } else {
      say(
          picks,
          "If you owe cards, draw them all"
              + defence(has(Command.PICK_TWO) ? rules.defence() : rules.pickThreeDefence()));
    }
    say(
        picks && rules.whots() > 0,
        rules.whotBlocks()
            ? "A Whot wipes out a debt."
            : "A Whot cannot be played while you owe cards.");
  }

  private static String defence(WhotRules.Defence defence) {
    return switch (defence) {
      case STACK -> ", or add a card of the same number and pass the debt on.";
      case MIX -> ", or add any pick card and pass the debt on.";
      case CANCEL -> ", or cancel the debt with a card of the same number.";
      case NONE -> ": no pick card defends.";
    };
  }

  private void calls() {
    say(
        rules.semiLastCard(),
        "Say “Semi last card” before you play down to two cards, or you take two.");
    say(rules.lastCard(), "Say “Last card” before you play down to one card, or you take two.");
  }

  private void end() {
    String special = specialCards();
    if (rules.specialLast() == WhotRules.SpecialLast.BARRED) {
      say(!special.isEmpty(), "Your only card cannot be played if it is " + special + ".");
    } else if (rules.finish() == WhotRules.Finish.PLAIN) {
      say(
          !special.isEmpty(),
          "You cannot go out on " + special + ": it takes effect, and you take a card.");
    }
    say(
        house.mode == WhotRules.Mode.PLAY_ON,
        "When a player goes out, the others play on for the next places.");
    say(
        house.mode == WhotRules.Mode.KNOCK_OUT,
        "When a deal ends, the hand with the most points is out, and the rest are dealt again.");
    say(
        house.mode == WhotRules.Mode.POINTS,
        "Hands add up from deal to deal, and a total of " + house.target + " is out.");
    lines.add(
        (house.reshuffles == 0
                ? "If the market runs out"
                : "An empty market is refilled from the played cards, "
                    + (house.reshuffles == 1 ? "once" : "up to " + house.reshuffles + " times")
                    + ". If it runs out for good")
            + ", hands are counted, and the fewest points is best.");
    lines.add(
        "A card's points are its number."
            + ((house.deck & CardSet.shaped(Shape.STAR)) != 0 ? " Stars count double." : "")
            + (rules.whots() > 0 ? " A Whot counts 20." : ""));
  }
}
