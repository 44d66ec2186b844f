/** An online table for any game. Start at {@link games.iroko.host.OnlineTable}. */
module games.iroko.host {
  requires static org.jspecify;
  requires com.google.gson;
  requires org.slf4j;
  requires transitive games.iroko.play;

  exports games.iroko.host;
}
