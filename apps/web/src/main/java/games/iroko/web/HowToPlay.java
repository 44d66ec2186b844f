package games.iroko.web;

import games.iroko.whot.Command;
import games.iroko.whot.WhotRules;
import games.iroko.whyo.WhyoRules;
import java.util.ArrayList;
import java.util.List;

/** The chosen rules in a few plain sentences, of which the first is the aim. */
final class HowToPlay {
  private final List<String> lines = new ArrayList<>();

  private HowToPlay() {}

  private HowToPlay say(String line) {
    return when(true, line);
  }

  private HowToPlay when(boolean holds, String line) {
    if (holds) {
      lines.add(line);
    }
    return this;
  }

  static List<String> of(WhyoRules rules) {
    return new HowToPlay()
        .say("The aim is to take more counters than the machine. They are taken four at a time.")
        .say(
            "Sowing is how you move. Choose one of your holes, in the near row. Its counters are lifted, and dropped one by one into the holes that follow, anticlockwise. One such handful is a lap.")
        .say(
            "If a lap's last counter makes four in a hole of either row, you take them into your store, and your move ends.")
        .say(
            rules.relay()
                ? "If it lands in an empty hole, your move ends. Anywhere else, that hole is lifted for another lap."
                : "A move is one lap, wherever it ends.")
        .when(
            rules.passingFours() == WhyoRules.PassingFours.OWNER,
            "A four made on the way goes to the owner of that hole.")
        .when(
            rules.relay(),
            "A rare sowing never ends. It is void: every counter goes back, and the turn passes.")
        .say(
            "A round ends when the player to move has nothing to sow, or after "
                + rules.quietLimit()
                + " moves with no take. "
                + switch (rules.leftovers()) {
                  case LAST_MOVER ->
                      "Whoever moved last takes what is left; at the limit, it is split.";
                  case OWNER -> "Each takes what is left in their own holes.";
                  case NOBODY -> "What is left does not count.";
                })
        .say(
            rules.rounds() == 1
                ? "The larger store wins."
                : "The larger store wins the round. After "
                    + rules.rounds()
                    + " rounds, whoever won more of them wins the match. If that is level, the total of counters decides.")
        .when(
            rules.rounds() > 1,
            "The extra hole, marked with a star, is a hole of the loser's row that a round's winner owns for the next round. Only its owner may sow from it.")
        .when(
            rules.rounds() > 1 && rules.extraHoleFours() == WhyoRules.ExtraHoleFours.OWNER,
            "A four in the extra hole goes to its owner, whoever sowed.")
        .lines;
  }

  static List<String> of(WhotRules rules) {
    HowToPlay how =
        new HowToPlay()
            .say(aim(rules))
            .say(
                "On your turn, play a card of the top card's shape or number, or draw one from the market (the face-down pile)"
                    + (rules.draw() == WhotRules.Draw.FORCED ? " if you cannot." : "."))
            .when(
                rules.whots() > 0,
                "A Whot goes on anything, and calls the shape that must follow.");
    for (Command command : Command.values()) {
      rules
          .numberOf(command)
          .ifPresent(number -> how.say(number + " is " + effect(rules, command)));
    }
    how.say(opening(rules));
    boolean picks =
        rules.numberOf(Command.PICK_TWO).isPresent()
            || rules.numberOf(Command.PICK_THREE).isPresent();
    return how.when(
            picks,
            "If you owe cards, draw them all"
                + switch (rules.defence()) {
                  case STACK -> ", or add a card of the same number and pass the debt on.";
                  case MIX -> ", or add any pick card and pass the debt on.";
                  case CANCEL -> ", or cancel the debt with a card of the same number.";
                  case NONE -> ": no pick card defends.";
                })
        .when(picks && rules.whotBlocks(), "A Whot wipes out a debt.")
        .when(
            rules.doubleDecking(),
            "After a plain card you may add others of its number, or press Pass.")
        .when(
            rules.lastCard(), "Press Last card before you play down to one card, or you take two.")
        .when(
            rules.semiLastCard(),
            "Press Last card before you play down to two cards, or you take two.")
        .when(
            rules.afterDraw() == WhotRules.AfterDraw.PLAY,
            "After you draw, you may play a card or press Pass.")
        .when(
            rules.afterDraw() == WhotRules.AfterDraw.AGAIN,
            "After you draw, it is still your turn.")
        .when(
            rules.specialLast() == WhotRules.SpecialLast.BARRED,
            "Your only card cannot be played if it is a Whot or a command.")
        .when(
            rules.mode() == WhotRules.Mode.PLAY_ON,
            "When a player goes out, the others play on for the next places.")
        .when(
            rules.mode() == WhotRules.Mode.KNOCK_OUT,
            "When a deal ends, the hand with the most points is out, and the rest are dealt again.")
        .when(
            rules.mode() == WhotRules.Mode.POINTS,
            "Hands add up from deal to deal, and a total of " + rules.target() + " is out.")
        .when(
            rules.finish() == WhotRules.Finish.PLAIN,
            "You cannot go out on a Whot or a command: you take a card instead.")
        .say(
            (rules.reshuffles() == 0
                    ? "If the market runs out"
                    : "An empty market is refilled from the played cards, "
                        + (rules.reshuffles() == 1
                            ? "once"
                            : "up to " + rules.reshuffles() + " times")
                        + ". If it runs out for good")
                + ", hands are counted, and the fewest points is best.")
        .say("A card's points are its number. Stars count double, and a Whot 20.")
        .lines;
  }

  private static String aim(WhotRules rules) {
    return switch (rules.mode()) {
      case SINGLE, PLAY_ON -> "The aim is to be first to empty your hand.";
      case KNOCK_OUT, POINTS ->
          "The aim is to be the last player left. In each deal, empty your hand, or keep its points low.";
    };
  }

  private static String opening(WhotRules rules) {
    return switch (rules.opening()) {
          case INERT -> "The opening card, turned up after the deal, commands nothing.";
          case PLAIN ->
              "The opening card, turned up after the deal, is a plain one, and commands nothing.";
          case COMMAND ->
              "A pick or a suspension on the opening card falls on the first player. Any other opening card commands nothing.";
        }
        + (rules.whots() > 0 && rules.opening() != WhotRules.Opening.PLAIN
            ? " Any card may follow an opening Whot."
            : "");
  }

  private static String effect(WhotRules rules, Command command) {
    return switch (command) {
      case HOLD_ON -> "hold on: you play again.";
      case PICK_TWO -> "pick two: the next player owes " + cards(rules.pickTwoCards());
      case PICK_THREE -> "pick three: the next player owes " + cards(rules.pickThreeCards());
      case SUSPENSION ->
          "suspension: the next player misses a turn."
              + (rules.starSuspendsTwo() && rules.players() > 2 ? " The star skips two." : "");
      case GENERAL_MARKET ->
          "general market: everyone else takes a card"
              + (rules.marketReplay() ? ", and you play again." : ".");
    };
  }

  private static String cards(int count) {
    return count == 1 ? "a card." : count + " cards.";
  }
}
