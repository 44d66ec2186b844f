package games.iroko.core.spi;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.pebbles.Pebbles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @Test
  void wordsIgnoreCaseDashesAndSpaceBesideSeparators() {
    assertThat(Text.words("\uFEFF One\u00A0a = 1 , 2 / 3\tb\u2010c\u2015d\u2212e\u200Bf\u2016 "))
        .containsExactly("one", "a=1,2/3", "b-c-d-e", "f\u2016");
    assertThat(Text.split(",a,", ',')).containsExactly("", "a", "");
    assertThat(Text.commas(List.of())).isEqualTo("-");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 0x1B, 0x7F, 0x9B, 0x2028, 0x202E, 0x2066, 0x2069, 0xFEFF, 0xD800, 0xDFFF})
  void whatCouldSteerATerminalIsEscaped(int code) {
    assertThat(Text.printable("a" + (char) code)).isEqualTo("a\\u%04x", code);
  }

  @Test
  void ordinaryTextIsLeftAlone() {
    String text = "Ọ̀run \uD83C\uDCCF \u2027\u202F";
    assertThat(Text.printable(text)).isEqualTo(text);
  }

  @Test
  void longWordsAreCutInMessages() {
    assertThat(Text.quote("x".repeat(60))).isEqualTo("'" + "x".repeat(60) + "'");
    assertThat(Text.quote("x".repeat(61))).isEqualTo("'" + "x".repeat(60) + "...'");
  }

  @Test
  void refusalsListTheChoices() {
    assertThat(Checks.unknown("x", "a y", List.of())).hasMessage("'x' is not a y; there are none");
    assertThat(Checks.unknown("x", "a y", List.of(1))).hasMessage("'x' is not a y; choose 1");
    assertThat(Checks.unknown("x", "a y", List.of(1, 2, 3)))
        .hasMessage("'x' is not a y; choose 1, 2 or 3");
    assertRefused(
        () -> Checks.number("n", "1e3", 0, Long.MAX_VALUE),
        "n must be a whole number from 0 up, not '1e3'");
    assertRefused(
        () -> Checks.within("n", -2, -1, Long.MAX_VALUE), "from -1 to 9223372036854775807, not -2");
  }

  @Test
  void fieldsAreReadByKey() {
    Fields fields = Fields.parse("n=3 pair=1,2 seat=- other=1 ok=yes", "a field");
    assertThat(
            List.of(
                fields.number("n", 0, 1, 3),
                fields.number("m", -5, 1, 3),
                fields.seat("seat", 0, 2),
                fields.seat("other", 0, 2)))
        .containsExactly(3, -5, -1, 1);
    assertThat(fields.numbers("pair", "0,0", 2)).containsExactly(1, 2);
    assertRefused(fields::refuseUnread, "'ok' is not a field; choose n, m, seat, other or pair");
    assertThat(List.of(fields.yes("ok"), fields.yes("absent"))).containsExactly(true, false);
    assertThat(List.of(Fields.seatText(-1), Fields.seatText(0))).containsExactly("-", "0");
    assertRefused(() -> fields.numbers("pair", "0,0,0", 2), "pair needs 3 numbers, not 2");
    assertRefused(() -> fields.seat("other", 0, 1), "from 0 to 0");
    assertRefused(() -> fields.yes("n"), "choose yes or no");
    assertRefused(() -> fields.text("top"), "top= is missing");
    assertRefused(() -> Fields.parse("a=1 a=1", "a field"), "'a' is given twice");
    assertRefused(() -> Fields.parse("a", "a field"), "write key=value");
    assertRefused(
        () -> Fields.parse("=1", "a field").refuseUnread(), "'' is not a field; there are none");
  }

  @Test
  void spaceIsOfAnyKind() {
    assertThat(List.of(' ', '\t', '\u00A0', '\u200B', '\uFEFF')).allMatch(Text::isSpace);
    assertThat(List.of('a', '-', '_')).noneMatch(Text::isSpace);
  }

  @Test
  void constantsNumbersAndListsAreSpeltPlainly() {
    Pebbles.Again[] constants = Pebbles.Again.values();
    assertThat(Text.word(Pebbles.Again.AFTER_TWO)).isEqualTo("after-two");
    assertThat(Checks.constant("after-two", constants, "a rule"))
        .isEqualTo(Pebbles.Again.AFTER_TWO);
    assertRefused(
        () -> Checks.constant("x", constants, "a rule"),
        "'x' is not a rule; choose never or after-two");
    assertThat(Checks.number("n", "-07", -7, 7)).isEqualTo(-7);
    assertThat(Checks.within("n", 7, -7, 7)).isEqualTo(7);
    assertThat(Text.join(" / ", List.of(1, "a"))).isEqualTo("1 / a");
  }

  @Test
  void aFailureIsNamedEvenIfItsMessageFails() {
    assertThat(Text.failure(new IllegalStateException("lost\n")))
        .isEqualTo("java.lang.IllegalStateException: lost");
    Throwable mute =
        new IllegalStateException() {
          @Override
          public String getMessage() {
            throw new UnsupportedOperationException();
          }
        };
    assertThat(Text.failure(mute)).isEqualTo(mute.getClass().getName());
  }
}
