package games.iroko.examples;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.GameContract;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.learn.Node;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LiarsDiceTest extends GameContract {
  private static final Game<?> GAME = Games.parse("liars-dice");

  @Override
  protected String name() {
    return "liars-dice";
  }

  private static Match<?> rolled(String dice) {
    return Match.start(GAME, "dice=" + dice + " said=0" + ",0".repeat(12), Chance.seeded(1));
  }

  @Test
  void aBidStandsIfEnoughDiceShowItsFaceOrASix() {
    assertThat(rolled("3,6").play(0, "2x3").play(1, "liar").state().outcome().winner()).hasValue(0);
    assertThat(rolled("3,5").play(0, "2x3").play(1, "liar").state().outcome().winner()).hasValue(1);
    assertThat(
            rolled("3,5").play(0, "1x1").play(1, "1x5").play(0, "liar").state().outcome().winner())
        .hasValue(1);
  }

  @Test
  void aSeatSeesOnlyItsOwnDieUntilTheChallenge() {
    Match<?> bid = rolled("3,5").play(0, "1x3");
    assertThat(bid.view(1)).isEqualTo(rolled("4,5").play(0, "1x3").view(1));
    assertThat(bid.view(1).picture()).containsExactly("Dice: [?] [5]", "Bid: 1x3");
    assertThat(bid.view(View.SPECTATOR).data().get("board"))
        .asString()
        .startsWith("{dice=[-1, -1], ");
    assertThat(bid.events(1)).map(Event::toString).noneMatch(text -> text.contains("dice"));
    assertThat(bid.play(1, "liar").lastEvents(1))
        .map(Event::sentence)
        .containsExactly(
            "Seat 1 played liar.",
            "Seat 0 showed a 3.",
            "Seat 1 showed a 5.",
            "Seat 0 won the game.");
  }

  @Test
  void aRefusalNamesTheRule() {
    assertThat(rolled("3,5").state().check(GAME.parseMove("liar")).map(Violation::code))
        .contains("no-bid");
    assertRefused(() -> rolled("3,5").play(0, "1x3").play(1, "1x2"), "a bid must beat 1x3");
  }

  @Test
  void theTreeHas24576InformationStates() {
    Set<String> keys = new HashSet<>();
    collect(Node.of(GAME), keys);
    assertThat(keys).hasSize(24_576);
  }

  private static void collect(Node node, Set<String> keys) {
    if (node.turn() == Node.CHANCE) {
      node.chanceOutcomes().keySet().forEach(roll -> collect(node.resolve(roll), keys));
    } else if (node.turn() >= 0) {
      keys.add(node.informationKey(node.turn()));
      for (Move move : node.state().legalMoves()) {
        collect(node.play(move), keys);
      }
    }
  }

  @Test
  void expertBeatsRandom() {
    List<Player<View>> players =
        List.of(Player.named(GAME, "expert:positions=2000"), Player.random());
    assertThat(Arena.play(GAME, players, Run.of(200, 1)).rows().get(0).score().low())
        .isGreaterThan(0.7);
  }

  @Test
  void theWholeGameTakes150LinesAnd15Methods() throws IOException {
    String source = Manual.read("examples/src/main/java/games/iroko/examples/LiarsDice.java");
    assertThat(source.lines()).hasSizeLessThanOrEqualTo(150);
    assertThat(source.lines().filter(line -> line.contains("@Override"))).hasSizeBetween(1, 15);
  }
}
