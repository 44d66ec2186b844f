package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
  @Test
  void aWhyoEndingIsReviewedExactlyAndAFaultyRecordStopsNothing(@TempDir Path folder)
      throws IOException {
    String ending =
        "[Rules \"whyo\"]\n[Position \"holes=0,0,2,0,0,3,0,1,1,1,0,0 stores=20,20 turn=1\"]\nh\n\n";
    Path file =
        Files.writeString(
            folder.resolve("games.txt"),
            "[Rules \"whyo\"]\nz\n\n" + ending + "[Rules \"whyo murray\"]\na\n");
    Ran ran = Ran.iroko("review --json " + file);
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains("games.txt:2");
    assertThat(ran.out().lines())
        .satisfiesExactly(
            exact ->
                assertThat(exact)
                    .contains(
                        "\"unit\":\"counters\"",
                        "\"number\":1,\"seat\":1,\"move\":\"h\",\"best\":\"j\",\"loss\":8,\"exact\":true"),
            estimated -> assertThat(estimated).contains("\"exact\":false"));
    assertThat(Ran.iroko("review " + file).out())
        .contains(
            "Move 1 (Seat 1): losing. It lost exactly 8 counters, compared with j.",
            "Better j: takes");
    assertThat(Ran.iroko("review --seat 2 " + file).err()).contains("--seat must be");
  }

  @Test
  void theTerminalReviewsYourMoves() {
    assertThat(
            Ran.typing(
                    "draw\nreview\n",
                    "play whot --from hands=circle-3/cross-3,cross-5+top=circle-7 --seed 1")
                .out())
        .containsSubsequence(
            "Move 1 (You): mistake. It lost about",
            "Played draw: takes a card",
            "Better circle-3: is the last card");
  }
}
