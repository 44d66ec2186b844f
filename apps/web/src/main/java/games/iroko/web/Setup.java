package games.iroko.web;

import games.iroko.core.Game;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.Settings;
import java.util.List;
import java.util.Map;

/** What the form for a new game shows. */
final class Setup {
  /** The options that go with any preset. */
  private static final List<String> TABLE = List.of("players", "mode", "target");

  private Setup() {}

  static Map<String, Object> describe(Game<?> game) {
    return Data.with(
        Settings.of(game).data(),
        "seats",
        game.seats(),
        "howTo",
        game.howToPlay(),
        "preset",
        preset(game));
  }

  /** The preset that a game is played by, or nothing for house rules. */
  static String preset(Game<?> game) {
    Settings own = Settings.of(game);
    for (String preset : own.book().presets().keySet()) {
      Settings named = own.book().parse(game.name() + " " + preset);
      boolean same = true;
      for (Option option : own.book().options()) {
        same &= TABLE.contains(option.name()) || own.get(option).equals(named.get(option));
      }
      if (same) {
        return preset;
      }
    }
    return "";
  }
}
