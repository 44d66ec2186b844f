package games.iroko.web;

import games.iroko.whot.Command;
import games.iroko.whot.WhotRules;
import games.iroko.whyo.WhyoRules;
import java.util.ArrayList;
import java.util.List;

/** The chosen rules in a few plain sentences. */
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
        .say("Choose one of your holes. Its counters are sown one by one, anticlockwise.")
        .say("If the last counter makes four, you take them.")
        .say(
            rules.relay()
                ? "If it lands in an empty hole, your move ends. Anywhere else, that hole is lifted and the sowing goes on."
                : "A move is one lap, wherever it ends.")
        .when(
            rules.passingFours() == WhyoRules.PassingFours.OWNER,
            "A four made on the way goes to the owner of that hole.")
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
                : "The larger store wins the round, and an extra hole for the next. After "
                    + rules.rounds()
                    + " rounds, more rounds win, then more counters.")
        .when(
            rules.rounds() > 1 && rules.extraHoleFours() == WhyoRules.ExtraHoleFours.OWNER,
            "A four in the extra hole goes to its owner, whoever sowed.")
        .say("A win scores your percentage of all the counters taken.")
        .lines;
  }

  static List<String> of(WhotRules rules) {
    HowToPlay how =
        new HowToPlay()
            .say(
                "Be first to empty your hand. Play a card of the top card's shape or number, or draw one from the market"
                    + (rules.draw() == WhotRules.Draw.FORCED ? " if you cannot." : "."))
            .when(
                rules.whots() > 0,
                "A Whot goes on anything, and calls the shape that must follow.");
    for (Command command : Command.values()) {
      rules
          .numberOf(command)
          .ifPresent(number -> how.say(number + " is " + effect(rules, command)));
    }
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
            "After a plain card you may add others of its number. Then press Pass.")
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
            "When a deal ends, the highest hand is out, and the rest are dealt again.")
        .when(
            rules.mode() == WhotRules.Mode.POINTS,
            "Hands add up from deal to deal, and a total of " + rules.target() + " is out.")
        .when(
            rules.finish() == WhotRules.Finish.PLAIN,
            "You cannot go out on a Whot or a command: you take a card instead.")
        .say(
            "If the market runs dry for good (reshuffles allowed: "
                + rules.reshuffles()
                + "), the lowest hand wins. Stars count double, and a Whot 20.")
        .say("A win scores the points by which the other hands, on average, exceed yours.")
        .lines;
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
