package games.iroko.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.RuleBook;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeneralPlayersTest {
  private static Decision ask(String player, String options, String rules) {
    Game<?> game = Games.parse(rules);
    Player<View> general =
        new GeneralPlayers().player(game, player, Fields.parse(options, "an option"));
    return Match.start(game, Chance.seeded(1)).ask(general.newAgent(), 1);
  }

  @Test
  void aGamesOwnPlayerKeepsItsName() {
    assertThat(Player.names(Games.parse("pebbles")))
        .containsExactly("random", "greedy", "expert", "coach", "ladder");
    assertThat(
            Match.start(Games.parse("pebbles"), Chance.seeded(1))
                .ask(Player.named(Games.parse("pebbles"), "expert").newAgent(), 1)
                .unit())
        .isEqualTo(Decision.Unit.CHANCE);
  }

  @Test
  void aSmallGameIsSolvedAndAnyOtherIsSampled() {
    assertThat(ask("coach", "", "pebbles").candidates())
        .hasToString("[take-1=-1.0, take-2=1.0, take-3=-1.0]");
    Decision best = ask("ladder", "level=10", "pebbles");
    assertThat(best.ranked().get(0)).hasToString("take-2=1.0");
    assertThat(best.scale()).hasToString("points");
    assertThat(ask("coach", "positions=9000", "pebbles seats=3").unit())
        .isEqualTo(Decision.Unit.CHANCE);
    assertThat(ask("coach", "positions=9000", "pebbles heap=900").unit())
        .isEqualTo(Decision.Unit.CHANCE);
  }

  @Test
  void aSureWinBeatsALargerGuessAndTheLabelSaysSo() {
    Game<View> game =
        new OpenGame(RuleBook.of("gamble").parse("gamble"), List.of("wait", "win")) {
          @Override
          protected Board board(Fields fields) {
            return new Gamble();
          }
        };
    Match<View> start = Match.start(game, Chance.seeded(1));
    Decision expert = start.ask(Player.named(game, "expert:positions=2").newAgent(), 1);
    assertThat(expert.ranked()).hasToString("[win=1000001.0, wait=5.0]");
    assertThat(expert.scale().label().toString()).contains("lead in points", "sure win");
    Decision coach = start.ask(Player.named(game, "coach:positions=16").newAgent(), 1);
    assertThat(coach.candidates()).map(Decision.Candidate::error).containsExactly(1.0, 0.0);
  }

  /** Seat 0 may win by one point at any time, or wait with an evaluation of 5. */
  private static final class Gamble extends OpenGame.Board implements Evaluated {
    private int waits;

    @Override
    public int evaluation(int seat) {
      return seat == 0 ? 5 : -5;
    }

    @Override
    public int turn() {
      return waits < 0 ? -1 : 0;
    }

    @Override
    public long legal() {
      return isOver() ? 0 : 3;
    }

    @Override
    public void apply(int action) {
      waits = action == 0 ? waits + 1 : -1;
    }

    @Override
    public void reset(long seed) {
      waits = 0;
    }

    @Override
    public int score(int seat) {
      return isOver() && seat == 0 ? 1 : 0;
    }

    @Override
    public long hash() {
      return waits;
    }

    @Override
    public Gamble copy() {
      Gamble copy = new Gamble();
      copyInto(copy);
      return copy;
    }

    @Override
    public void copyInto(Simulator target) {
      ((Gamble) target).waits = waits;
    }

    @Override
    public String toString() {
      return "waits=" + waits;
    }
  }
}
