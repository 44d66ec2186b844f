package games.iroko.whyo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardPictureTest {
  @Test
  void theBoardIsDrawnFromTheSouth() {
    WhyoState state = Whyo.game("whyo").parsePosition("holes=0,1,2,3,4,12,1,1,1,1,1,5 stores=12,4");
    assertThat(state.view(0).picture())
        .containsExactly(
            "Round 1 of 2",
            "   l    k    j    i    h    g",
            "+----+----+----+----+----+----+",
            "|  5 |  1 |  1 |  1 |  1 |  1 |  Seat 1: store 4, rounds won 0",
            "+----+----+----+----+----+----+",
            "|  . |  1 |  2 |  3 |  4 | 12 |  Seat 0: store 12, rounds won 0",
            "+----+----+----+----+----+----+",
            "   a    b    c    d    e    f");
  }

  @Test
  void holesAreNamedInWords() {
    Whyo game = Whyo.game("whyo");
    assertThat(List.of("lap seat=0 hole=f count=4", "take seat=0 hole=a count=4", "stuck seat=0"))
        .map(event -> game.parseEvent(event).spoken(seat -> "You"))
        .containsExactly(
            "You sowed 4 from hole f.",
            "You took the four in hole a.",
            "You had nothing left to sow.");
    assertThat(Hole.C.label()).isEqualTo("Hole c");
  }
}
