package games.iroko.cli;

import static games.iroko.cli.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest {
  @Test
  void aMistypedMoveGetsTheReasonAndTheLegalMoves() {
    Ran ran = typing("g\nxyz\u001b[2J\nhelp\nA\n", "play whyo --seed 1");
    assertThat(ran.status()).isZero();
    assertThat(ran.out())
        .contains(
            "that hole belongs to the other player.\nLegal moves: a b c d e f",
            "save FILE",
            "You sowed 4 from a to e.")
        .doesNotContain("\u001b");
  }

  @Test
  void hintWhyAndUndoWork() {
    String out =
        typing("why\nhint\ndraw\nwhy\nundo\nundo\nquit\n", "play whot --seed 1 --agents human,hard")
            .out();
    assertThat(out)
        .containsSubsequence(
            "No machine has moved",
            "The coach would play",
            "chance of winning",
            "takes a card",
            "You drew",
            "This shows some of the machine's cards.",
            "Seat 1 (hard) played",
            "Taken back.",
            "You - 6 cards",
            "there is no move to take back");
  }

  @Test
  void aSavedGameGoesOnAsIfItHadNotStopped(@TempDir Path folder) throws IOException {
    Path first = folder.resolve("my game.txt");
    Path second = folder.resolve("second.txt");
    Path whole = folder.resolve("whole.txt");
    String start = "play whot players=3 --seed 5 --agents easy,human,medium";
    typing("draw\nsave " + first + "\n", start);
    typing("draw\nsave " + second + "\n", "play --resume " + first.toString().replace(' ', '+'));
    typing("draw\ndraw\nsave " + whole + "\n", start);
    assertThat(second)
        .hasSameTextualContentAs(whole)
        .content()
        .contains("[Agents \"easy,human,medium\"]");
    assertThat(typing("save " + folder.resolve("no/game.txt") + "\nhelp\n", start).out())
        .containsSubsequence("cannot write", "this list");
  }

  @ParameterizedTest
  @ValueSource(strings = {"whyo", "whot"})
  void machinesPlayAloneToTheEnd(String game) {
    assertThat(typing("", "play " + game + " --agents hard --seed 1").out())
        .contains("The game is over.", "1. Seat");
  }

  @Test
  void aSaveReplacesOnlyAnEarlierSave(@TempDir Path folder) throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "precious");
    Path game = folder.resolve("my game.txt");
    assertThat(typing("save " + notes + "\nsave " + game + "\na\nsave " + game, "play whyo").out())
        .contains("choose another name", "--resume '" + game + "'");
    assertThat(notes).hasContent("precious");
    assertThat(Match.fromRecord(Files.readString(game)).moves()).hasSize(2);
  }

  @Test
  void aHumanLeavesWatchesAndCanTakeItBack() {
    assertThat(
            typing("leave\nundo\nquit\n", "play whot quick players=4 mode=knock-out --seed 1")
                .out())
        .containsSubsequence(
            "Deal 1.",
            "You left, in 4th place.",
            "got knocked out",
            "Deal 2 begins.",
            "won the game.",
            "4. You",
            "Taken back.",
            "You - 5 cards");
  }

  @Test
  void aFailingBotLeavesALargeTableAndMovesAtRandomAtASmallOne() {
    Ran large = typing("", "play whot players=3 --seed 1 --agents <rogue>,human,hard");
    assertThat(large.err()).contains("failed", "boom");
    assertThat(large.out()).containsSubsequence("left, in 3rd place.", "You> ");
    assertThat(typing("", "play whyo --agents <rogue>,human").out())
        .containsSubsequence("sowed", "You> ");
    assertThat(
            Ran.json(
                    "simulate whot players=3 --seed 1 --games 9 --agents hard,<rogue>,hard --on-fault leave")
                .getAsJsonObject("endings")
                .has("forfeit"))
        .isFalse();
  }
}
