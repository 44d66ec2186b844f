/** Faster play in bulk, which runs find by themselves. It has no API. */
module games.iroko.vector {
  requires static org.jspecify;
  requires static jdk.incubator.vector;
  requires jdk.management;
  requires games.iroko.lab;
  requires games.iroko.whyo;
  requires games.iroko.whot;

  provides games.iroko.core.bulk.BulkPlay with
      games.iroko.vector.VectorPlay;
}
