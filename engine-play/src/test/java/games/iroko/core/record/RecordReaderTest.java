package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import games.iroko.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
  private static final String RULES = "[Rules \"pebbles\"]\n";
  private static final String SAMPLE =
      "[Rules \"pebbles\"]\n[Host \"Ékpo’s\"]\n\ntake-1 take-2\ntake-3\n";

  @TempDir Path folder;

  /** For each record, its moves or its refusal. */
  private static List<String> read(RecordReader records) {
    List<String> results = new ArrayList<>();
    try (RecordReader reader = records) {
      for (Optional<GameRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
        try {
          Match<?> match = next.get().replay();
          results.add(match.moves() + "" + match.tags());
        } catch (BadInputException e) {
          results.add(e.getMessage());
        }
      }
    }
    return results;
  }

  private List<String> read(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("f"), bytes);
    return read(RecordReader.open(file)).stream()
        .map(result -> result.replace(file.toString(), "f"))
        .toList();
  }

  private static List<String> read(String text) {
    return read(RecordReader.of("f", text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void aFileIsUtf8WithOrWithoutItsMarkAndWithAnyLineEnd(String mark) throws IOException {
    for (String end : List.of("\n", "\r\n", "\r")) {
      String text = mark + (SAMPLE + RULES + "{\uD83C\uDC00\uFFFD} oops").replace("\n", end);
      assertThat(read(text.getBytes(StandardCharsets.UTF_8)))
          .satisfiesExactly(
              first -> assertThat(first).isEqualTo("[take-1, take-2, take-3]{Host=Ékpo’s}"),
              second -> assertThat(second).startsWith("f:7: move 1:"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          windows-1252 | f:2: the file is not UTF-8
          UTF-16       | f:1: the file is not UTF-8
          UTF-16LE     | f:1: the file holds a NUL character, so it is UTF-16
          """)
  void anotherEncodingIsNamedAtItsLineAndNeedsAReader(Charset charset, String refusal)
      throws IOException {
    byte[] bytes = SAMPLE.getBytes(charset);
    assertThat(read(bytes)).singleElement().asString().startsWith(refusal).contains("in UTF-8");
    assertThat(
            read(
                RecordReader.of(
                    "f", new InputStreamReader(new ByteArrayInputStream(bytes), charset))))
        .isEqualTo(read(SAMPLE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void aFileOpensAsAnEditorSavedIt(Charset charset) throws IOException {
    Path file = Files.write(folder.resolve("f"), SAMPLE.getBytes(charset));
    assertThat(read(RecordReader.openAsSaved(file))).isEqualTo(read(SAMPLE));
  }

  @Test
  void aDocumentIsNamedAsWhatItIs() throws IOException {
    Map<String, String> kinds =
        Map.of(
            "{\\rtf1\\ansi [Rules \"pebbles\"]\\par\n}", "an RTF document",
            "PK\3\4\24\0\u00ff", "a Word document",
            "\u00d0\u00cf\u0011\u00e0\u00a1\u00b1\u001a\u00e1\0", "a Word document",
            "%PDF-1.7\n", "a PDF document");
    for (var kind : kinds.entrySet()) {
      assertThat(read(kind.getKey().getBytes(StandardCharsets.ISO_8859_1)))
          .isEqualTo(read(kind.getKey()))
          .singleElement()
          .asString()
          .startsWith("f:1: the file is " + kind.getValue());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "My game, 2026\n\n[rules \"PEBBLES\"]\nTake 1, TAKE-2;\ttake\u20133",
        "{a comment\n[above] the tags}\n [ Rules\t\u201cpebbles\u201d ] [Result \"*\"] 1. take-1 2.take-2 {fine\n!} 3... take-3{!}*\u001A",
        "[Rules \"pebbles\"]\n\n\n[Seed \" \u22125 \"]\n\n1) take-1\n\n2) take\n2 3\u2026take-3"
      })
  void recordsAreReadAsPeopleTypeThem(String text) {
    assertThat(read(text)).containsExactly("[take-1, take-2, take-3]{}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [Rules "pebbles short"]~take-1~take-3 | f:3: move 2: 'take-3' is not legal: the rules do not allow it here; legal moves: take-1 take-2
      [Rules "pebbles"]~take 4 | f:2: move 1: 'take 4' is not a move of pebbles; choose take-1, take-2 or take-3; legal moves: take-1 take-2 take-3
      [Rules "pebbles"]~give take-1 | f:2: move 1: 'give' is not a move of pebbles; choose take-1, take-2 or take-3; legal moves: take-1 take-2 take-3
      [Rules "pebbles short"]~take-3 take-1 | f:2: move 2: 'take-1' is not legal: the game is over
      [Rules "pebbles short"]~[Result "2, 1"]~take-3 | f:2: the Result is '2, 1', but the moves give the ranks 1,2
      [Rules "pebbles"]~[Result "1,2"]~take-3 | f:2: the Result is '1,2', but the game is not over, which is written *
      [Format "4"]~[Rules pebbles]~take-1 | f:1: the record has format 4, which needs a newer Iroko; this one reads formats up to 3
      ~[Seed "1"]~take-1 | f:2: the record has no Rules tag
      [Rules "pebbles"]~[Seed "1"]~[Key "0"]~take-1 | f:1: the record has both a Seed and a Key; keep one
      [Rules "pebbles"]~[Forfeit "2"]~take-1 | f:2: Forfeit must be a whole number from 0 to 1, not 2
      [Rules "pebbles"]~[Seed "1"]~[seed "2"]~take-1 | f:3: the tag 'seed' is given twice
      [Rules "pebbles"]~[Key [secret]]~take-1 | f:2: the tag 'Key' is malformed; write it as [Name "value"]
      [Rules "pebbles"]~[Note "open~take-1 | f:2: the tag 'Note' is malformed; write it as [Name "value"]
      ["pebbles"]~[~take-1 | f:1: a tag is malformed; write it as [Name "value"]
      [Rules "pebbles"]~take-1 {never~closed | f:2: a comment opens with { and never closes
      """)
  void aFaultyRecordGetsItsPlaceAndCauseAndTheNextIsStillRead(String lines, String message) {
    assertThat(read(lines.replace('~', '\n') + "\n" + RULES + "take-2"))
        .containsExactly(message, "[take-2]{}");
  }

  @Test
  void recordsWithNoMovesAreToldApart() {
    assertThat(read(RULES + "[A \"1\"]\n\n[B \"2\"]\n" + RULES + "\n" + RULES))
        .containsExactly("[]{A=1}", "[]{B=2}", "[]{}");
  }

  @Test
  void aBackslashThatEscapesNothingIsText() {
    assertThat(read(RULES + "[Path \"C:\\users\\u00e9\\u0000\\u12\"]"))
        .containsExactly("[]{Path=C:\\users\u00e9\u0000\\u12}");
  }

  @Test
  void whatIsNoRecordIsRefused() {
    for (String text : List.of("", "x", "take-1 take-2")) {
      assertThat(read(text)).singleElement().asString().startsWith("f:1: there is no record here");
    }
    assertThat(read(RULES + "take-1 {"))
        .containsExactly("f:2: a comment opens with { and never closes");
    assertRefused(() -> Match.fromRecord(RULES + "[Note]\ntake-1\n" + RULES), "record:2: the tag");
    assertRefused(() -> Match.fromRecord(SAMPLE + "[Note]"), "record:6: the tag 'Note'");
    assertRefused(() -> Match.fromRecord(SAMPLE + SAMPLE), "record:6: a second record starts here");
  }

  private static RecordReader endless(String start, String repeated) {
    return RecordReader.of(
        "f",
        new Reader() {
          private int at = -start.length();

          @Override
          public int read(char[] into, int from, int count) {
            for (int i = from; i < from + count; i++, at++) {
              into[i] =
                  at < 0
                      ? start.charAt(start.length() + at)
                      : repeated.charAt(at % repeated.length());
            }
            return count;
          }

          @Override
          public void close() {}
        });
  }

  @Test
  void recordsComeBeforeTheFileEnds() {
    try (RecordReader reader = endless("", SAMPLE)) {
      reader.next();
      assertThat(reader.next().orElseThrow().place()).isEqualTo("f:6");
    }
  }

  @Test
  void limitsAreRefusedAsSoonAsTheyArePassed() {
    assertThat(read(endless(RULES, " ")))
        .singleElement()
        .asString()
        .startsWith("f:2: the line is longer than the limit of 1000000");
    assertThat(read(RULES + " ".repeat(1_000_000))).containsExactly("[]{}");
    assertThat(read(RULES + "x".repeat(101)))
        .singleElement()
        .asString()
        .contains("too long to be a move");
    assertThat(read(RULES + "[Note \"" + "x".repeat(100_001) + "\"]"))
        .singleElement()
        .asString()
        .contains("the length of a tag's value");
    assertThat(
            read(
                RULES
                    + IntStream.range(0, 251)
                        .mapToObj(n -> "[T" + n + " \"\"]\n")
                        .collect(Collectors.joining())))
        .containsExactly("f:252: the record has more than the limit of 250 tags of its own");
    try (RecordReader reader = endless(RULES, "x x x x\n")) {
      assertRefused(
          reader.next().orElseThrow()::replay, "more than the limit of 16000000 characters");
    }
    String tooMany = "[Rules \"pebbles heap=2000000\"]\n" + "take-1\n".repeat(1_000_001);
    assertRefused(
        () -> Match.fromRecord(tooMany), "record:1000002:", "more than the limit of 1000000 moves");
  }

  @Test
  void aRecordMayFillItsLimitOfCharactersWithLineBreaksCounted() {
    String full =
        RULES
            + "oops"
            + ("\n{" + "x".repeat(999_997) + "}").repeat(15)
            + "\n\n{"
            + "x".repeat(999_992)
            + "}";
    assertThat(read(full))
        .singleElement()
        .asString()
        .startsWith("f:2: move 1: 'oops' is not a move");
    assertThat(read(full + " "))
        .containsExactly(
            "f:19: the record has more than the limit of 16000000 characters of moves and comments");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"", ""})
  void aTagThatIsTooLongIsRefusedAtItsLine(String quote) {
    assertThat(read(RULES + "[" + "N".repeat(101) + " " + quote + "x" + quote + "]"))
        .containsExactly(
            "f:2: the length of a tag's name must be a whole number from 1 to 100, not 101");
  }

  @Test
  void theCommentsOnOneMoveAreJoinedUpToTheirLimit() {
    String nearlyFull = RULES + "take-1 {" + "x".repeat(99_998) + "}" + "\n{}{ }".repeat(100_000);
    assertThat(Match.fromRecord(nearlyFull + "{y\n}").comment())
        .contains("x".repeat(99_998) + " y");
    assertThat(read(nearlyFull + "{yz}\n" + RULES))
        .containsExactly(
            "f:100002: the record has more than the limit of 100000 characters of comments on one move",
            "[]{}");
  }

  @Test
  void aFaultyRecordDoesNotHideThatTheRestWasNotRead() {
    assertThat(read(RULES + "[Note]\ntake-1\n\0\n" + RULES))
        .containsExactly(
            "f:2: the tag 'Note' is malformed; write it as [Name \"value\"]",
            "f:4: the file holds a NUL character, so it is UTF-16 or not a text file; save it as plain text in UTF-8; the rest of the file was not read");
  }

  @Test
  void theOnlyRecordIsGivenOnce() {
    RecordReader reader = RecordReader.of("f", SAMPLE);
    assertThat(reader.only().place()).isEqualTo("f:1");
    assertRefused(reader::only, "f: no record is left");
  }

  static Stream<Arguments> failures() {
    String locale =
        "no such file or folder, or its name needs a UTF-8 locale such as LC_ALL=C.UTF-8";
    return Stream.of(
        arguments("f", new IOException("Input/output error"), "Input/output error"),
        arguments(
            "f",
            new MalformedInputException(1),
            "it is not text in the encoding that it was opened with"),
        arguments("f", new AccessDeniedException("/a/f"), "permission denied"),
        arguments("f", new FileSystemException("/a/f", null, "Not a directory"), "Not a directory"),
        arguments("f", new NoSuchFileException("/a/f"), "no such file or folder"),
        arguments("d??/f", new NoSuchFileException("/a/f"), locale),
        arguments("\uFFFDkpo", new NoSuchFileException("/a/f"), locale));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aFailureToReadOrCloseNamesTheFileOnceAndTheCause(
      String name, IOException cause, String why) {
    Reader broken =
        new Reader() {
          @Override
          public int read(char[] into, int from, int count) throws IOException {
            throw cause;
          }

          @Override
          public void close() throws IOException {
            throw cause;
          }
        };
    RecordReader reader = RecordReader.of(name, broken);
    assertThatThrownBy(reader::next).hasMessage("cannot read " + name + ": " + why).hasCause(cause);
    assertThat(reader.next()).isEmpty();
    assertThatThrownBy(reader::close).hasMessage("cannot read " + name + ": " + why);
  }
}
