package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeanTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "whyo",
        "whyo rounds=3",
        "whot players=4",
        "whot quick players=4 mode=knock-out after-draw=play reverse=7",
        "whot players=3 mode=play-on opening=command"
      })
  void leanTextGivesBackTheSameUpdateAndData(String rules) {
    for (int seed = 0; seed < 3; seed++) {
      Match<?> match = Match.start(Games.parse(rules), Chance.seeded(seed));
      while (!match.state().isOver()) {
        boolean leaves = seed == 2 && match.length() == 20;
        match =
            leaves
                ? match.leave(1)
                : match.play(match.ask(Player.random().newAgent(), seed).move());
      }
      Update<?> read = null;
      for (Update<?> sent : match.updatesSince(seed - 1, -1)) {
        read =
            read == null
                ? Update.fromLean(sent.lean())
                : Update.fromLean(sent.lean(read.view()), read);
        assertThat(read).isEqualTo(sent);
        assertThat(read.data()).isEqualTo(sent.data());
      }
      assertThat(Update.latest(match, seed - 1)).isEqualTo(read);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "x",
        "-1",
        "2",
        "1\n=",
        "1\n@",
        "1\n@1",
        "1\n@1 1",
        "1\n@9999 0 x",
        "1\n@0 9999 ",
        "1\n@-1 0 x",
        "1\n@0 4 chess",
        "1\n",
        "1\nlap seat"
      })
  void malformedLeanTextIsRefused(String text) {
    Update<?> deal =
        Update.latest(Match.start(Games.parse("whyo"), Chance.seeded(0)), View.SPECTATOR);
    assertThatThrownBy(() -> Update.fromLean(text, deal)).isInstanceOf(BadInputException.class);
  }
}
