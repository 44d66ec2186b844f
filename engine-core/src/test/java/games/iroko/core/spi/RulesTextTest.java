package games.iroko.core.spi;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.pebbles.Pebbles;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTextTest {
  @ParameterizedTest
  @CsvSource({
    "pebbles standard, pebbles",
    "Pebbles  HEAP = 010, pebbles",
    "pebbles heap=5 seats=3 short, pebbles heap=3 seats=3",
    "pebbles sour heap=4 standard, pebbles heap=4 reverse=on"
  })
  void laterWordsWinAndOnlyDifferencesAreWritten(String typed, String written) {
    assertThat(Games.parse(typed)).hasToString(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ` ` | is not a game; choose pebbles
      chess | is not a game; choose pebbles
      pebbles long | choose standard, short, sour or an option=value
      pebbles size=3 | choose heap, seats, reverse or again
      pebbles x=3 | is not an option of pebbles
      pebbles reverse=yes | choose on or off
      pebbles seats=5 | seats must be a whole number from 2 to 4, not 5
      """)
  void wrongRulesGetTheValidChoices(String typed, String cause) {
    assertRefused(() -> Games.parse(typed), cause);
  }

  @Test
  void labelsAndMeaningsAreKeptOnlyForWhatExists() {
    Option again = Option.choice("go-again", Pebbles.Again.values(), "Again.");
    Option worded = again.withChoiceLabel("never", "No").withLabel("Another move");
    assertThat(List.of(again.label(), worded.label())).containsExactly("Go again", "Another move");
    assertThat(worded.choiceLabels().values()).containsExactly("No", "After two");
    assertThatThrownBy(() -> again.withChoiceLabel("ever", "Yes").label())
        .hasMessageContaining("'ever'");
    RuleBook book = RuleBook.of("heap", worded).withPresetMeaning("standard", "As usual.");
    assertThat(book.withPreset("twice", "go-again=after-two").parse("heap").data())
        .containsEntry("presetMeanings", Map.of("standard", "As usual."));
    assertThatThrownBy(() -> book.withPresetMeaning("long", "Long.").name())
        .hasMessageContaining("'long'");
  }

  @Test
  void settingsAreTypedValues() {
    Settings settings =
        Pebbles.BOOK
            .parse("pebbles")
            .with(Pebbles.REVERSE, true)
            .with(Pebbles.AGAIN, Pebbles.Again.AFTER_TWO);
    assertThat(settings)
        .hasToString("pebbles reverse=on again=after-two")
        .isNotEqualTo(settings.with(Pebbles.REVERSE, false))
        .doesNotHaveSameHashCodeAs(settings.with(Pebbles.REVERSE, false));
    assertThat(settings.get(Pebbles.AGAIN, Pebbles.Again.values()))
        .isEqualTo(Pebbles.Again.AFTER_TWO);
    assertThat(settings.isOn(Pebbles.REVERSE)).isTrue();
    assertThat(settings.with(Pebbles.REVERSE, false).isOn(Pebbles.REVERSE)).isFalse();
    assertThat(List.of(Pebbles.SEATS.min(), Pebbles.SEATS.max(), Pebbles.SEATS.meaning()))
        .isEqualTo(List.of(2, 4, "Seats."));
    assertThat(Pebbles.BOOK.presets()).containsEntry("short", "heap=3");
    assertRefused(() -> Pebbles.BOOK.parse("whot"), "rules of pebbles start with that word");
  }

  @Test
  void aBookTakesOnlyItsOwnSettings() {
    Settings settings = Pebbles.BOOK.parse("pebbles short");
    assertThat(Pebbles.BOOK.own(settings)).isSameAs(settings);
    assertRefused(() -> RuleBook.of("toy").own(settings), "'pebbles heap=3' are not rules of toy");
  }

  @Test
  void settingsDescribeEveryOptionAndPresetAsData() {
    RuleBook book =
        RuleBook.of(
                "toy",
                Option.number("size", 3, 1, 9, "Size."),
                Option.toggle("wrap", true, "Wrap."),
                Option.choice("again", Pebbles.Again.values(), "Again."))
            .withPreset("flat", "wrap=off");
    Map<String, Object> data = book.parse("toy flat size=4").data();
    assertThat(data)
        .containsOnlyKeys("rules", "game", "options", "presets", "presetMeanings")
        .containsEntry("rules", "toy size=4 wrap=off")
        .containsEntry("game", "toy")
        .containsEntry("presets", Map.of("standard", "", "flat", "wrap=off"));
    assertThat((List<?>) data.get("options"))
        .map(Object::toString)
        .containsExactly(
            "{name=size, value=4, default=3, meaning=Size., label=Size, min=1, max=9}",
            "{name=wrap, value=off, default=on, meaning=Wrap., label=Wrap, choices=[on, off], choiceLabels={on=Yes, off=No}}",
            "{name=again, value=never, default=never, meaning=Again., label=Again, choices=[never, after-two], choiceLabels={never=Never, after-two=After two}}");
  }

  @Test
  void aGameHasItsSettingsEvenIfNoProviderListsIt() {
    Settings kept = RuleBook.of("toy").parse("toy");
    Game<?> unlisted = new Pebbles().game(kept);
    assertThat(Settings.of(unlisted)).isSameAs(kept);
    assertThat(unlisted.name()).isEqualTo("toy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      pebbles left=3 ; is not a view
      pebbles | seat=0 ; format= is missing
      pebbles | format=1 ; seat= is missing
      pebbles | format=4 seat=0 ; needs a newer Iroko
      pebbles | format=1 seat=0 mood=good ; 'mood' is not a field of a pebbles view
      pebbles | format=1 seat=0 forfeit=0 left=0 ; nobody can forfeit
      pebbles short | format=1 seat=0 ; a view of 'pebbles heap=3', not of 'pebbles'
      """)
  void aWrongViewIsRefused(String text, String cause) {
    assertRefused(() -> Games.parse("pebbles").parseView(text), cause);
  }

  @Test
  void anOpenGameTellsEachMoveWhole() {
    Game<?> game = Games.parse("pebbles short");
    assertThat(game.start(Chance.seeded(0)).events(game.parseMove("Take 3"), 0))
        .map(Event::sentence)
        .containsExactly("Seat 0 played take-3.", "Seat 0 won the game.");
    assertThat(game.parseEvent("forfeit seat=1").sentence(seat -> "Ada"))
        .isEqualTo("Ada gave up the game.");
    assertRefused(() -> game.parseEvent("forfeit seat=2"), "from 0 to 1");
    assertThat(game.parseEvent("end move=take-1").unknown()).containsOnlyKeys("move");
    assertThat(game.parseEvent("end").sentence()).endsWith("first place is shared.");
    assertThat(game).isNotEqualTo(Games.parse("pebbles"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,2", "a b", "Up", "", "*", "1.", "{x", "1-0", "#1", "twice"})
  void aMoveThatNoRecordCouldReadBackIsRefused(String word) {
    assertRefused(() -> gameWithMove(word), "cannot name a move");
  }

  @Test
  void aMoveHasAtMostAHundredCharacters() {
    assertThat(gameWithMove("x".repeat(100)).moves()).hasSize(2);
    assertRefused(() -> gameWithMove("x".repeat(101)), "cannot name a move");
  }

  private static OpenGame gameWithMove(String word) {
    return new OpenGame(Pebbles.BOOK.parse("pebbles"), List.of("twice", word), 1) {
      @Override
      protected Board board(Fields fields) {
        throw new AssertionError("no game is started");
      }
    };
  }
}
