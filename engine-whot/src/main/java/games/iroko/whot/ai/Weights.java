package games.iroko.whot.ai;

/**
 * The weights of {@link Shedding}: first those of the terms that all cards share, and then a row
 * for each kind of card. Only their sums mean anything. {@code Fitting}, among the tests, prints
 * them.
 */
final class Weights {
  static final int SHARED = 3;
  static final int TERMS = 12;

  /** While two play. */
  static final int[] DUEL = {
    9, 112, -4, // shared
    -252, -261, -176, -234, -515, 62, 230, -22, -63, -103, -25, -99, // plain
    8, 249, -254, -962, -372, -38, -12, -50, 207, -67, -269, -81, // hold on
    5, 68, -135, -703, -527, 42, -13, -56, 118, -103, -101, 104, // suspension
    134, 232, -183, -553, -551, -50, -193, 15, 254, -91, 175, -19, // general market
    125, 258, -124, -755, -411, 69, -154, 49, 252, -21, 161, -184, // pick two
    72, 132, -211, -443, -72, 101, -85, 35, 208, -82, 107, -102, // pick three
    -306, -306, -228, 0, -319, -306, -247, -318, 0, -339, 36, 0, // Whot
  };

  /** While more play for first place. */
  static final int[] CROWD = {
    -4, 80, 1, // shared
    -31, -42, 55, 9, -364, 61, 107, 8, -100, -100, 24, -50, // plain
    9, 176, -172, -365, -418, 63, 35, -54, 40, -47, 71, 13, // hold on
    95, 69, 73, 12, -43, 88, 92, 104, 55, -20, 74, 99, // suspension
    33, 56, -84, -92, -85, -6, -15, 25, 116, -67, -151, 27, // general market
    50, 56, 31, 49, -149, 40, -40, 30, -76, -71, -55, -94, // pick two
    79, 66, 39, 41, -153, 23, -49, 25, -52, -88, -109, -93, // pick three
    -164, -164, 5, 0, -61, -164, -154, -58, 0, -157, 69, 0, // Whot
  };

  /** While more play in a knock-out or for points, where every count matters. */
  static final int[] NOT_LAST = {
    28, 111, 40, // shared
    -22, -70, 63, 4, -194, -7, 59, -4, -80, -94, -61, -50, // plain
    26, 112, -125, -287, -287, 205, 9, -37, 18, -24, 97, 55, // hold on
    10, 3, 30, 29, 41, -24, 44, 7, -2, 9, -9, -17, // suspension
    74, 89, -51, -44, 35, -28, 8, 71, 89, 7, -185, 11, // general market
    14, -1, 13, 45, 1, 40, 11, 8, -37, -108, 21, -120, // pick two
    40, 104, 6, 115, -105, 58, -11, 29, -5, -88, -115, -215, // pick three
    -133, -133, 49, 0, 15, -133, -154, -62, 0, -183, 204, 0, // Whot
  };

  private Weights() {}
}
