/** Whyo, the relay-sowing mancala. Start at {@link games.iroko.whyo.Whyo}. */
@SuppressWarnings("module") // The modules that share its internals are built after it.
module games.iroko.whyo {
  requires static org.jspecify;
  requires transitive games.iroko.play;

  exports games.iroko.whyo;
  exports games.iroko.whyo.ai.internal to
      games.iroko.solver;
  exports games.iroko.whyo.internal to
      games.iroko.solver,
      games.iroko.vector;

  provides games.iroko.core.Game.Provider with
      games.iroko.whyo.ai.Registration;
}
