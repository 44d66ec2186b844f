/**
 * Many games at once, statistics and learning environments. Start at {@link
 * games.iroko.core.arena.Arena}.
 */
@SuppressWarnings("module") // The modules that share its internals are built after it.
module games.iroko.lab {
  requires static org.jspecify;
  requires org.slf4j;
  requires transitive games.iroko.play;

  exports games.iroko.core.arena;
  exports games.iroko.core.learn;
  exports games.iroko.core.bulk to
      games.iroko.vector;

  uses games.iroko.core.bulk.BulkPlay;
}
