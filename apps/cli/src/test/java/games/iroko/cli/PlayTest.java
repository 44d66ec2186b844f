package games.iroko.cli;

import static games.iroko.cli.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    assertThat(
            typing("save " + notes + "\nno\nsave " + game + "\na\nsave " + game, "play whyo").out())
        .contains("Choose another name", "--resume '" + game + "'");
    assertThat(notes).hasContent("precious");
    assertThat(Match.fromRecord(Files.readString(game)).moves()).hasSize(2);
  }

  @Test
  void aSaveAsksBeforeItReplacesAnotherGame(@TempDir Path folder) throws IOException {
    String keyed = Match.start(Games.parse("whot"), Chance.secure()).toRecord();
    Path file = Files.writeString(folder.resolve("other.txt"), keyed);
    for (String answer : List.of("", "no\n", "\n", "a\n")) {
      assertThat(typing("save " + file + "\n" + answer, "play whyo").out())
          .containsSubsequence("is not empty", "Replace it?", "Not saved");
      assertThat(Files.readString(file)).isEqualTo(keyed);
    }
    typing("save " + file + "\nYes\n", "play whyo");
    assertThat(file).content().contains("whyo");
    typing("save " + file, "play whot --overwrite");
    assertThat(file).content().contains("whot");
  }

  @ParameterizedTest
  @CsvSource({"b k, false", "1. b k, true", "b (a) k, true", "B k, true"})
  void aResumedFileIsReplacedUnaskedOnlyIfNothingOfItIsLost(
      String text, boolean asks, @TempDir Path folder) throws IOException {
    String saved = Match.fromRecord("[Rules \"whyo\"] b k").toRecord();
    Path file = Files.writeString(folder.resolve("game.txt"), saved.replace("b k", text));
    String out = typing("f\nsave " + file, "play --resume " + file).out();
    assertThat(out.contains("Replace it?")).isEqualTo(asks);
    assertThat(Match.fromRecord(Files.readString(file)).moves()).hasSize(asks ? 2 : 4);
  }

  @Test
  void aLinePastTheLimitEndsTheGameWithItsCause() {
    Ran ran = typing("x".repeat(1_000_001), "play whyo");
    assertThat(ran.status()).isOne();
    assertThat(ran.err()).contains("standard input: the line is longer than the limit of 1000000");
  }

  @Test
  void aCurtainHidesEachHandAndEachIsToldWhatTheyMissed() {
    String out =
        typing(
                "hint\n\ndraw\ndraw\n\ndraw\n\nundo\nquit\n",
                "play whot players=3 --agents human,human,hard --seed 1 --from "
                    + "hands=circle-3,star-4/cross-7,star-7/square-10,circle-11+top=square-13"
                    + "+next=triangle-3,triangle-4")
            .out();
    List<String> screens = List.of(out.split("\n{100}"));
    assertThat(screens).hasSize(3);
    assertThat(screens.get(0))
        .containsSubsequence("Seat 0, it is your turn", "only save", "Seat 0, it is", "circle-3")
        .doesNotContain("coach", "cross-7");
    assertThat(screens.get(1))
        .containsSubsequence("Seat 1, it is", "only save", "Seat 0 drew", "cross-7")
        .doesNotContain("circle-3", "triangle-3");
    assertThat(screens.get(2))
        .containsSubsequence(
            "Seat 0, it is",
            "Seat 0 drew triangle-3",
            "Seat 1 drew",
            "played square-10",
            "circle-3")
        .doesNotContain("cross-7", "triangle-4");
    assertThat(screens.get(2)).contains("A card has been seen since").doesNotContain("Taken back");
  }

  @Test
  void withSeveralPeopleUndoTakesBackACardThatWasPlayedAndStopsAtOneThatWasDrawn() {
    String out =
        typing(
                "\ndraw\n\ncross-7\nundo\nundo\nquit\n",
                "play whot --agents human,human --seed 1 --from "
                    + "hands=circle-3,star-4/cross-7,star-7+top=square-7")
            .out();
    assertThat(out)
        .containsOnlyOnce("Taken back")
        .containsSubsequence("Taken back", "has been seen");
  }

  @Test
  void anOpenGameHasNoCurtain() {
    assertThat(typing("b\nk\n", "play whyo --agents human").out())
        .containsSubsequence("Seat 0 sowed", "Seat 1 sowed")
        .doesNotContain("Press Enter");
  }

  @Test
  void theTableShowsWhichWayPlayGoes() {
    assertThat(
            typing(
                    "circle-7\n",
                    "play whot players=4 reverse=7 --agents human,hard --seed 1 --from "
                        + "hands=circle-7,star-4/cross-3/square-3/triangle-3+top=circle-3")
                .out())
        .containsSubsequence(
            "Play goes forwards.", "turned the direction", "Seat 3 (hard)", "Play goes backwards.");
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
