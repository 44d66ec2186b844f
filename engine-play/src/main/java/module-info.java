/** Matches, records and players, for any game. Start at {@link games.iroko.core.record.Match}. */
@SuppressWarnings("module") // The modules that share its internals are built after it.
module games.iroko.play {
  requires static org.jspecify;
  requires transitive games.iroko.core;

  exports games.iroko.core.agent;
  exports games.iroko.core.coach;
  exports games.iroko.core.record;
  exports games.iroko.core.search;
  exports games.iroko.core.files to
      games.iroko.host,
      games.iroko.lab,
      games.iroko.solver;
  exports games.iroko.core.internal to
      games.iroko.host,
      games.iroko.lab,
      games.iroko.solver,
      games.iroko.whot,
      games.iroko.whyo;

  uses games.iroko.core.agent.Player.Provider;

  provides games.iroko.core.agent.Player.Provider with
      games.iroko.core.search.GeneralPlayers;
}
