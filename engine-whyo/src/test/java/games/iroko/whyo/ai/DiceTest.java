package games.iroko.whyo.ai;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DiceTest {
  private static final Whyo GAME = Whyo.game("whyo");
  private static final Agent<View> MEDIUM = Player.named(GAME, "medium").newAgent();

  @Test
  void eachChanceGivesAnotherGame() {
    Set<List<Move>> games = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      Match<WhyoView> match = Match.start(GAME, Chance.seeded(seed));
      while (!match.state().isOver()) {
        match = match.play(match.ask(MEDIUM).move());
      }
      games.add(match.moves());
    }
    assertThat(games).hasSize(20);
  }

  @Test
  void aMatchRebuiltFromItsPositionRollsAsTheWholeOneDoes() {
    Chance chance = Chance.keyed("ab".repeat(32));
    Match<WhyoView> match = Match.start(GAME, chance);
    Set<Boolean> strayed = new HashSet<>();
    while (!match.state().isOver()) {
      Decision decision = Match.start(GAME, match.state().toString(), chance).ask(MEDIUM);
      assertThat(decision.data()).isEqualTo(match.ask(MEDIUM).data());
      strayed.add(decision.isRandom());
      match = match.play(decision.move());
    }
    assertThat(strayed).containsOnly(true, false);
  }
}
