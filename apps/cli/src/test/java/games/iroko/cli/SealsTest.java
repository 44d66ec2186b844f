package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Games;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SealsTest {
  private static final String HOST = "01".repeat(32);
  private static final String SEAT = "02".repeat(32);
  private static final String SHARES = HOST + "," + SEAT + ",-";
  private static final String SEALS =
      "--seals " + FairDeal.seal(HOST) + "," + FairDeal.seal(SEAT) + ",-";
  private static final Match<?> DEALT =
      Match.start(Games.parse("whot"), FairDeal.chance(SHARES)).withTag("Shares", SHARES);
  private static final String RECORD = DEALT.play(0, "draw").leave(1).toRecord();

  @TempDir Path folder;

  private Ran replay(String record, String options) throws IOException {
    return Ran.iroko(
        "replay " + Files.writeString(folder.resolve("game.txt"), record) + " " + options);
  }

  private void assertRefused(String record, String options, String cause) throws IOException {
    Ran ran = replay(record, options);
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains(cause).doesNotContainPattern("\\w{64}");
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void aFairDealIsVerified() throws IOException {
    Ran ran = replay(RECORD, SEALS + " --rules whot+standard");
    assertThat(ran.status()).as(ran.err()).isZero();
    assertThat(ran.out()).contains("game.txt:1: deal verified");
    assertThat(replay(RECORD, SEALS + " --json").out()).hasLineCount(1).startsWith("{");
  }

  @Test
  void whatDoesNotFitIsNamed() throws IOException {
    String key = DEALT.chance().key().orElseThrow();
    assertRefused(RECORD.replace(SEAT, HOST), SEALS, "seat 0's share does not fit its seal");
    assertRefused(RECORD.replace(key, HOST), SEALS, "the Shares do not give the Key");
    assertRefused(RECORD, SEALS + " --rules whot+quick", "the record's rules are 'whot'");
    assertRefused(RECORD.replace("draw", "draw pass"), SEALS, "move 2");
    String position = "[Position \"hands=whot/star-1 top=circle-7 next=cross-3\"]\n[Result";
    assertRefused(RECORD.replace("[Result", position), SEALS, "began from a Position");
    assertRefused(RECORD.replace("Shares", "Stakes"), SEALS, "no list of Shares");
    assertRefused(RECORD, "--seals abc", "the seals must be");
    assertRefused(RECORD, "--rules whot", "--rules needs --seals");
    assertRefused("", SEALS, "game.txt");
  }
}
