package games.iroko.whot.ai;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.RandomRules;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Option;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortcutsTest {
  @Test
  void theBestCardIsTheFirstWithTheTopScoreUnderAnyRules() {
    Dice dice = Dice.seeded(33);
    for (int seed = 0; seed < 200; seed++) {
      Whot game = (Whot) RandomRules.of(WhotRules.book(), Option::max, dice);
      List<Policy> policies = List.of(new Preference(game), new Shedding(game));
      Simulator table = game.start(Chance.seeded(seed)).simulator();
      for (int move = 0; move < 150 && !table.isOver(); move++) {
        for (Policy policy : policies) {
          assertThat(policy.best(table))
              .as("%s at %s", game, table)
              .isEqualTo(cardByCard(policy, table));
        }
        table.apply(move % 3 == 0 ? Bits.random(table.legal(), dice) : policies.get(1).best(table));
      }
    }
  }

  private static int cardByCard(Policy policy, Simulator table) {
    int best = -1;
    for (long rest = policy.candidates(table); rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      best = best < 0 || policy.score(table, action) > policy.score(table, best) ? action : best;
    }
    return best < 0 ? policy.fallback(table) : best;
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "medium", "hard", "strong"})
  void aSimulationWithNoRefereePlaysTheSameGames(String name) {
    Whot game = Whot.game("whot players=4 mode=knock-out reverse=7 last-card=on");
    List<Player<View>> players = List.of(Player.named(game, name));
    Run run = Run.of(200, 5).withFirstGame(7);
    Tally bare = Simulation.play(game, players, run);
    Tally refereed = Simulation.play(game, players, run, played -> {});
    assertThat(bare.lengths()).isEqualTo(refereed.lengths());
    assertThat(bare.scoreTotals()).isEqualTo(refereed.scoreTotals());
  }
}
