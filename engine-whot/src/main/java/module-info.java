/** Whot, the shedding card game. Start at {@link games.iroko.whot.Whot}. */
@SuppressWarnings("module") // The modules that share its internals are built after it.
module games.iroko.whot {
  requires static org.jspecify;
  requires transitive games.iroko.play;

  exports games.iroko.whot;
  exports games.iroko.whot.internal to
      games.iroko.vector;

  uses games.iroko.whot.HouseRule;

  provides games.iroko.whot.HouseRule with
      games.iroko.whot.house.Catch,
      games.iroko.whot.house.CheckUp,
      games.iroko.whot.house.LastCommand,
      games.iroko.whot.house.PassDebt,
      games.iroko.whot.house.Teams;
  provides games.iroko.core.Game.Provider with
      games.iroko.whot.ai.Registration;
}
