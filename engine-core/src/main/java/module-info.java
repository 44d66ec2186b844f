/** The game-independent part of Iroko. Start at {@link games.iroko.core.Game}. */
@SuppressWarnings("module") // The vector module is built after this one.
module games.iroko.core {
  requires static org.jspecify;
  requires org.slf4j;

  exports games.iroko.core;
  exports games.iroko.core.agent;
  exports games.iroko.core.arena;
  exports games.iroko.core.coach;
  exports games.iroko.core.learn;
  exports games.iroko.core.record;
  exports games.iroko.core.search;
  exports games.iroko.core.spi;
  exports games.iroko.core.bulk to
      games.iroko.vector;

  uses games.iroko.core.Game.Provider;
  uses games.iroko.core.agent.Player.Provider;
  uses games.iroko.core.bulk.BulkPlay;
}
