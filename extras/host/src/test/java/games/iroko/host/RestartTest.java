package games.iroko.host;

import static games.iroko.host.Parlour.terms;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Games;
import games.iroko.core.record.Guest;
import games.iroko.host.Parlour.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestartTest {
  private static Parlour midGame() {
    Terms terms = terms("whot players=3").withMachines(2).withFillAfter(ofSeconds(7));
    Parlour parlour = new Parlour(terms.withPlayer("ladder:level=2").withLeaveAfter(3), 1);
    List<Client> humans = parlour.seat(2);
    for (int move = 0; move < 9; move++) {
      parlour.step(humans);
    }
    return parlour;
  }

  @Test
  void anOutageLosesNoMoveAndRunsOutNoDeadline() {
    Parlour parlour = new Parlour(terms("whot classic"), 1);
    List<Client> humans = parlour.seat(2);
    humans.get(0).send(humans.get(0).guest.move("draw"));
    parlour.pass(ofSeconds(29));
    parlour.restartAfter(ofHours(5));
    assertThat(parlour.orders.wakeAt()).contains(parlour.now.plusSeconds(30));
    Client back = parlour.reload(humans.get(1));
    assertThat(back.got).hasSize(1);
    assertThat(back.last()).containsEntry("seats", List.of("away", "here"));
    back.send(back.anyMove());
    assertThat(back.guest.updates()).hasSize(3);
  }

  @Test
  void theSealsThatWereShownOutliveARestart() {
    Parlour parlour = new Parlour(terms("whot"), 2);
    Client first = parlour.client(0).join();
    Client second = parlour.client(1);
    second.silent = true;
    second.join();
    parlour.restartAfter(ofHours(1));
    List<Client> humans = List.of(parlour.reload(first), parlour.reload(second));
    parlour.playOut(humans);
    assertThat(humans)
        .allMatch(human -> human.guest.verdict().orElseThrow().code().equals("verified"));
  }

  @Test
  void theTextHoldsEveryTermAndSurvivesAnEditor() {
    String text = midGame().table.toText();
    assertThat(text)
        .contains("\"player\":\"ladder:level=2\"", "\"fillAfter\":7000", "\"leaveAfter\":3");
    assertThat(OnlineTable.resume(text).toText()).isEqualTo(text);
    assertThat(OnlineTable.resume("\uFEFF" + text.replace(",\"", ",\r\n  \"")).toText())
        .isEqualTo(text);
  }

  @Test
  void aTextThatIsCutShortIsRefused() {
    String text = midGame().table.toText().strip();
    for (int length = 0; length < text.length(); length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> OnlineTable.fromText(cut))
          .isInstanceOf(BadInputException.class)
          .hasMessageStartingWith("cannot restore the table: the text is ")
          .hasNoCause();
    }
  }

  @Test
  void oneChangedCharacterIsABadSave() {
    String text = midGame().table.toText().strip();
    for (int at = 0; at < text.length(); at++) {
      String changed =
          text.substring(0, at) + (text.charAt(at) == '1' ? '3' : '1') + text.substring(at + 1);
      assertThatThrownBy(() -> OnlineTable.fromText(changed))
          .isInstanceOfSatisfying(
              BadInputException.class, e -> assertThat(e.message().code()).isEqualTo("bad-save"));
    }
  }

  @Test
  void aSaveOpensWhateverOrderADatabaseGivesItsKeys() {
    String text = midGame().table.toText();
    String sorted = Wire.write(new TreeMap<>(Wire.read(text)));
    assertThat(sorted).startsWith("{\"attempt\"");
    assertThat(OnlineTable.resume(sorted).toText()).isEqualTo(OnlineTable.resume(text).toText());
  }

  private static String released(String name) throws IOException {
    return Files.readString(
        Path.of(
            System.getProperty("iroko.root"),
            "extras/host/src/test/resources/release-0.3.0",
            name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"waiting", "sealed", "playing"})
  void aTableAndGuestsThatWereSavedBy030PlayOn(String phase) throws IOException {
    Parlour parlour = new Parlour(terms("whot"), 1);
    parlour.saved = released(phase + ".json");
    parlour.restartAfter(ofSeconds(1));
    List<Client> humans = new ArrayList<>();
    for (int seat = 0; seat < 2; seat++) {
      humans.add(parlour.new Client(Guest.fromText(released(phase + "-" + seat + ".txt"))).join());
    }
    parlour.playOut(humans);
    assertThat(humans)
        .allMatch(
            human ->
                human.guest.verdict().orElseThrow().code().equals("verified")
                    && human.guest.wentBack() == 0);
  }

  /** Format 1 has no checksum, so its parts must check each other. */
  @Test
  void aDamagedTextIsRefusedWithoutItsSecrets() throws IOException {
    String text = released("playing.json");
    List<List<String>> damages =
        List.of(
            List.of("\"irokoTable\":1", "\"irokoTable\":3", "newer Iroko"),
            List.of("\"playing\"", "\"over\"", "'phase'"),
            List.of("\"share\":\"", "\"share\":\"0", "'share'"),
            List.of("\"seals\":\"", "\"seals\":\"-,", "'seals'"),
            List.of("\"rules\":\"whot players=3", "\"rules\":\"whot", "'seats'"),
            List.of("]\\n\\n", "]\\n\\npass ", "its record is damaged"));
    for (List<String> damage : damages) {
      assertThatThrownBy(() -> OnlineTable.fromText(text.replace(damage.get(0), damage.get(1))))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(damage.get(2))
          .message()
          .doesNotContainPattern("\\w{64}|(circle|triangle|cross|square|star)-\\d");
    }
    assertThatThrownBy(
            () -> OnlineTable.fromText(text, rules -> Games.parse("whot quick players=3")))
        .hasMessageContaining("'rules'");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyItsOwnerCanReadASavedTable(@TempDir Path folder) throws IOException {
    OnlineTable table = midGame().table;
    Path file = folder.resolve("table.json");
    table.save(file);
    assertThat(Files.readString(file)).isEqualTo(table.toText());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }
}
