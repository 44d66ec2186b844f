package games.iroko.unlisted.ai;

import games.iroko.core.Game;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.pebbles.Pebbles;

/** Pebbles under another name. No service file lists it, as after a careless merge of jars. */
public final class Registration implements Game.Provider {
  @Override
  public RuleBook ruleBook() {
    return RuleBook.of("unlisted", Pebbles.HEAP);
  }

  @Override
  public Game<?> game(Settings settings) {
    return new Pebbles().game(settings);
  }
}
