package games.iroko.web;

import games.iroko.core.Game;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Whot;
import games.iroko.whyo.Whyo;
import java.util.List;

/** What the form for a new game shows. */
final class Setup {
  private Setup() {}

  static Json describe(Game<?> game) {
    Settings settings = Settings.of(game);
    RuleBook book = settings.book();
    return new Json()
        .put("rules", game)
        .put("seats", game.seats())
        .put("presets", List.copyOf(book.presets().keySet()))
        .each(
            "options",
            book.options(),
            option ->
                new Json()
                    .put("name", option.name())
                    .put("meaning", option.meaning())
                    .put("value", settings.get(option))
                    .put("choices", option.choices())
                    .put("min", option.min())
                    .put("max", option.max()))
        .put(
            "howTo",
            game instanceof Whyo whyo
                ? HowToPlay.of(whyo.rules())
                : HowToPlay.of(((Whot) game).rules()));
  }
}
