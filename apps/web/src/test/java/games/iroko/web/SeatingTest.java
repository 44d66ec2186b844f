package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.record.Match;
import games.iroko.whot.Whot;
import org.junit.jupiter.api.Test;

class SeatingTest {
  @Test
  void letterCaseDoesNotMatter() {
    Seating seating =
        new Seating(
            Match.start(Whot.game("whot players=4"), Chance.seeded(1))
                .withTag("agents", "Hard,HARD,Human,hard"));
    assertThat(seating.you).isEqualTo(2);
    assertThat(seating.level).isEqualTo("hard");
  }
}
