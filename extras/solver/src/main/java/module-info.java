/** Whyo's tables, proofs and perfect player. Start at {@link games.iroko.solver.TableFolder}. */
module games.iroko.solver {
  requires static org.jspecify;
  requires transitive games.iroko.whyo;

  exports games.iroko.solver;

  provides games.iroko.core.agent.Player.Provider with
      games.iroko.solver.Players.Provider;
}
