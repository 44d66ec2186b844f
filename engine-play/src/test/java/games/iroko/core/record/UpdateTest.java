package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpdateTest {
  private static final Match<?> START = Match.start(Games.parse("pebbles"), Chance.seeded(0));
  private static final Match<?> TWO = START.play(0, "take-1").play(1, "take-2");

  private static Message refusal(ThrowingCallable call) {
    return catchThrowableOfType(BadInputException.class, call).message();
  }

  @Test
  void updatesRunFromTheDealToTheForfeit() {
    Match<?> match = TWO.forfeit(0);
    List<? extends Update<?>> all = match.updatesSince(1, -1);
    assertThat(all).map(Update::number).containsExactly(0, 1, 2, 3);
    assertThat(all.stream().flatMap(update -> update.events().stream())).isEqualTo(match.events(1));
    assertThat(all)
        .map(update -> (View) update.view())
        .containsExactly(START.view(1), match.at(1).view(1), TWO.view(1), match.view(1));
    for (int seen = 0; seen <= 3; seen++) {
      assertThat(match.updatesSince(1, seen)).isEqualTo(all.subList(seen + 1, 4));
    }
    assertThat(all.get(1)).isNotEqualTo(match.updatesSince(0, 0).get(0));
    assertThat(all.get(1).data()).containsOnlyKeys("number", "events", "view");
    assertRefused(() -> match.updatesSince(1, 4), "from -1 to 3");
    assertRefused(() -> match.updatesSince(2, 0), "a seat");
  }

  @Test
  void aMoveThatComesLateOrTwiceIsRefused() {
    assertThat(TWO.play(0, "take-1", 2).length()).isEqualTo(3);
    for (int seen : List.of(0, 1, 3)) {
      assertThat(refusal(() -> TWO.play(0, "take-1", seen)).code())
          .isEqualTo(Violation.General.STALE.code());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0:31",
        " a } b { ",
        "two\nlines\r\n\n[Rules \"x\"]",
        "\\u0041 c:\\games\\",
        "\u001b[2J é ; *"
      })
  void anyCommentSurvivesARecord(String text) {
    Match<?> match = START.withComment(text).play(0, "take-1").play(1, "take-2").withComment(text);
    String record = match.toRecord();
    assertThat(record).startsWith("[Format \"1\"]").doesNotContain("\u001b");
    assertThat(Match.fromRecord(record).walk(0))
        .map(now -> now.comment().orElse("none"))
        .containsExactly(text, "none", text);
    assertThat(match).isEqualTo(TWO);
    assertThat(match.withComment("").undo().undo().comment()).contains(text);
  }

  @Test
  void typedCommentsAreJoinedAndStayWithTheirRecord() {
    Match<?> match =
        Match.fromRecord("{title}\n[Rules \"pebbles\"]\ntake 1 { slow\n  move } {0:31} take-1");
    assertThat(match.walk(0))
        .map(now -> now.comment().orElse("none"))
        .containsExactly("none", "slow move 0:31", "none");
    RecordReader two =
        RecordReader.of("f", START.withComment("first").toRecord() + START.toRecord());
    assertThat(two.next().orElseThrow().replay().comment()).contains("first");
    assertThat(two.only().replay().comment()).isEmpty();
    assertRefused(() -> TWO.withComment("slow").forfeit(0).withComment("resigned"), "withTag");
    assertRefused(() -> START.withComment("x".repeat(100_001)), "the length of a comment");
  }

  @Test
  void aRefusalKeepsItsCodeAndGainsItsPlace() {
    assertThat(refusal(() -> START.play(1, "take-1")).data())
        .containsEntry("code", "out-of-turn")
        .containsEntry("arguments", Map.of("move", "take-1"));
    Message inRecord = refusal(() -> Match.fromRecord("[Rules \"pebbles\"]\ntake-1\njump"));
    assertThat(inRecord.code()).isEqualTo("not-a-move");
    assertThat(inRecord.arguments())
        .isEqualTo(Map.of("text", "jump", "moveNumber", 2, "file", "record", "line", 3));
    assertThat(new BadInputException("plain").message())
        .isEqualTo(Message.of("bad-input", "plain"))
        .isNotEqualTo(Message.of("other", "plain"));
  }

  @Test
  void aFileWithAKeyIsItsOwnersAloneEvenWhereAnOpenOneStood(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("game.txt");
    START.save(file);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
    Match.start(Games.parse("pebbles"), Chance.secure()).save(file);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void anUpdateIsAValue() {
    Update<?> last = TWO.updatesSince(0, 1).get(0);
    assertThat(last)
        .hasSameHashCodeAs(TWO.updatesSince(0, -1).get(2))
        .doesNotHaveSameHashCodeAs(TWO.updatesSince(0, 0).get(0))
        .hasToString("2: [move seat=1 move=take-2] " + TWO.view(0));
  }

  @Test
  void aSeatIsCheckedEvenWhenItHasMissedNothing() {
    assertRefused(
        () -> TWO.updatesSince(2, 2), "a seat must be a whole number from -1 to 1, not 2");
  }

  @Test
  void aCommentIsEscapedOnlyWhereItMustBe() {
    assertThat(START.withComment(" a } b \\u c:\\d ").toRecord())
        .endsWith("\n{\\u0020a \\u007d b \\u005cu c:\\d\\u0020} *\n\n");
    assertThat(Match.fromRecord("[Rules \"pebbles\"] {a\\u0000b\n \n\\u12} ; a remark").comment())
        .contains("a\0b \\u12 a remark");
  }
}
