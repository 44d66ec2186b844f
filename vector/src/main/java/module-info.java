/** Faster random play of Whyo, which runs find by themselves. It has no API. */
module games.iroko.vector {
  requires static org.jspecify;
  requires static jdk.incubator.vector;
  requires games.iroko.whyo;

  provides games.iroko.core.spi.BulkPlay with
      games.iroko.vector.VectorPlay;
}
