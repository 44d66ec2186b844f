package games.iroko.whyo;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules in force in a few plain sentences, of which the first is the aim. */
final class HowToPlay {
  private HowToPlay() {}

  static List<String> of(WhyoRules rules) {
    return Stream.of(
            "The aim is to take more counters than the other player. They are taken four at a time.",
            "Sowing is how you move. Choose one of the holes in your row. Its counters are lifted, and dropped one by one into the holes that follow, anticlockwise. One such handful is a lap.",
            "If a lap's last counter makes four in a hole of either row, you take them into your store, and your move ends.",
            rules.relay()
                ? "If it lands in an empty hole, your move ends. Anywhere else, that hole is lifted for another lap."
                : "A move is one lap, wherever it ends.",
            rules.passingFours() == WhyoRules.PassingFours.OWNER
                ? "A four made on the way goes to the owner of that hole."
                : "",
            rules.relay()
                ? "A rare sowing never ends. It is void: every counter goes back, and the turn passes."
                : "",
            "A round ends when the player to move has nothing to sow, or after "
                + rules.quietLimit()
                + " moves with no take. "
                + leftovers(rules),
            rules.rounds() == 1
                ? "The larger store wins."
                : "The larger store wins the round. After "
                    + rules.rounds()
                    + " rounds, whoever won more of them wins the match. If that is level, the total of counters decides.",
            rules.rounds() > 1
                ? "The extra hole is a hole of the loser's row that a round's winner owns for the next round. Only its owner may sow from it."
                : "",
            rules.rounds() > 1 && rules.extraHoleFours() == WhyoRules.ExtraHoleFours.OWNER
                ? "A four in the extra hole goes to its owner, whoever sowed."
                : "")
        .filter(line -> !line.isEmpty())
        .collect(Collectors.toList());
  }

  private static String leftovers(WhyoRules rules) {
    return switch (rules.leftovers()) {
      case LAST_MOVER -> "Whoever moved last takes what is left; at the limit, it is split.";
      case OWNER -> "Each takes what is left in their own holes.";
      case NOBODY -> "What is left does not count.";
    };
  }
}
