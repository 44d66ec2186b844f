package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeanTextTest {
  private static final Match<?> START =
      Match.start(Games.parse("pebbles heap=12"), Chance.seeded(0));
  private static final Update<?> DEAL = Update.latest(START, 0);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tracks length=5 rounds=4",
        "pontoon seats=3 faces=20 draws=9",
        "pebbles heap=120"
      })
  void changesAloneGiveBackEachUpdateUpToAForfeit(String rules) {
    Match<?> match = Match.start(Games.parse(rules), Chance.seeded(1));
    for (int move = 0; move < 15; move++) {
      match = match.play(match.state().legalMoves().get(0));
    }
    Update<?> read = Update.fromLean(Update.latest(match.at(0), 1).lean());
    for (Update<?> sent : match.forfeit(0).updatesSince(1, 0)) {
      read = Update.fromLean(sent.lean(read.view()), read);
      assertThat(read).isEqualTo(sent);
      assertThat(read.data()).isEqualTo(sent.data());
    }
  }

  @Test
  void onlyTheCharactersThatChangeAreSent() {
    Match<?> next = START.play(0, "take-1");
    assertThat(DEAL.lean()).isEqualTo("0\n=pebbles heap=12 | format=1 seat=0 left=12 next=0");
    assertThat(Update.latest(next, 0).lean(DEAL.view()))
        .isEqualTo("1\n@40 1 1\n@6 1 1\nmove seat=0 move=take-1");
    View forfeited = START.forfeit(1).view(0);
    assertThat(Update.latest(START.forfeit(1), 0).lean(DEAL.view()))
        .startsWith("1\n@33 0  forfeit=1\nforfeit");
    assertThat(DEAL.lean(forfeited)).isEqualTo("0\n@33 10 ");
    assertThat(Update.latest(START.play(0, "take-3"), 0).lean(DEAL.view()))
        .startsWith("1\n@39 2 9\n@6 1 1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      x               | an update's number must be
      2               | update 2 holds only changes
      1~@1 1          | '@1 1' is not an edit
      1~@40 0 x~@9 0 x | from 0 to 8, not 9
      1~@40 9 x       | from 0 to 8, not 9
      """)
  void malformedTextIsRefused(String text, String refusal) {
    assertRefused(() -> Update.fromLean(text.replace('~', '\n'), DEAL), refusal);
  }
}
