package games.iroko.web;

import games.iroko.core.Game;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Whot;
import games.iroko.whyo.Whyo;
import java.util.List;
import java.util.Map;

/** What the form for a new game shows. */
final class Setup {
  private Setup() {}

  static Map<String, Object> describe(Game<?> game) {
    List<String> howTo =
        game instanceof Whyo whyo
            ? HowToPlay.of(whyo.rules())
            : HowToPlay.of(((Whot) game).rules());
    return Data.with(Settings.of(game).data(), "seats", game.seats(), "howTo", howTo);
  }
}
