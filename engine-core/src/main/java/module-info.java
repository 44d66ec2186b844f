/**
 * What the rules of any game need: states, moves, views and events. Start at {@link
 * games.iroko.core.Game}.
 */
module games.iroko.core {
  requires static org.jspecify;

  exports games.iroko.core;
  exports games.iroko.core.spi;

  uses games.iroko.core.Game.Provider;
}
