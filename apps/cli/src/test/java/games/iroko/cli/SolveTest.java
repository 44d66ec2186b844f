package games.iroko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
  private static final String FROM = " --from holes=0,0,2,0,0,3,0,1,1,1,0,0+stores=20,20+turn=1";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tables whyo --counters 8 --verify | Every value agrees with its successors.
          tables whyo rounds=5 --counters 4 --json | "extra":false,"counters":4,"values":{"-4":756,"4":609}
          solve whyo FROM | the match is a draw for seat 1
          solve whyo FROM --json | {"move":"j","low":0,"high":0}],"low":0,"high":0,"result":"draw"
          solve whyo --seconds 0 --json | "result":null
          explain whyo --agent perfect FROM --json | "code":"proven-draw"
          """)
  void aCommandPrints(String command, String expected) {
    Ran ran = Ran.iroko(command.replace(" FROM", FROM));
    assertThat(ran.status()).as(ran.err()).isZero();
    assertThat(ran.out()).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tables whot --counters 4 | only standard whyo
          tables whyo --counters 48 | the most that can be built is 24
          tables whyo --counters 5 | a multiple of four
          tables whyo --counters 4 --threads 0 | threads must be
          solve whyo murray | only standard whyo
          solve whyo --seconds -1 | seconds must be 0 or more
          solve whyo --book book.txt --json | --book goes with neither
          """)
  void badInputGetsOneLine(String command, String expected) {
    Ran ran = Ran.iroko(command);
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains(expected).hasLineCount(1);
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void ctrlCPrintsTheBoundsSoFar() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out, false, false);
    terminal.interrupt();
    assertThat(Iroko.run(Ran.arguments("solve whyo"), terminal, null)).isEqualTo(130);
    assertThat(out.toString(UTF_8)).contains("to 48", "not proven", "interrupted");
  }
}
