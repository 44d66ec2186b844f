package games.iroko.whyo;

import games.iroko.core.Chance;
import games.iroko.core.spi.Bits;

/**
 * The {@code random} player's choice as one table look-up. Which of up to seven moves a word picks
 * depends only on the <em>band</em> that it falls in, between neighbouring fractions k/n with n up
 * to seven. The band can be worked out before the legal moves are known.
 */
final class RandomChoice {
  /** Every such fraction is a whole number of 420ths. */
  private static final int STEPS = 420;

  /** By step: the start of its band in {@link #HOLES}. */
  private static final char[] BANDS = new char[512];

  /** By band, seat and set of legal holes: the hole picked, in the mover's numbering. */
  private static final byte[] HOLES = new byte[1 << 13];

  static {
    int band = -256;
    for (int step = 0; step < STEPS; step++) {
      boolean startsBand = false;
      for (int size = 1; size <= 7; size++) {
        startsBand |= step * size % STEPS == 0;
      }
      band += startsBand ? 256 : 0;
      BANDS[step] = (char) band;
      for (int choice = 1; startsBand && choice < 256; choice++) {
        int seat = choice >>> 7;
        int legal = Rows.turned(choice & 127, seat);
        int action = legal == 0 ? 0 : Bits.nth(legal, step * Integer.bitCount(legal) / STEPS);
        HOLES[band + choice] = (byte) (seat == 0 ? action : Rows.across(action));
      }
    }
  }

  private RandomChoice() {}

  static int band(long word) {
    return BANDS[Chance.pick(word, STEPS) & 511];
  }

  static int hole(int band, int seat, int legal) {
    return HOLES[(band + (seat << 7) + legal) & ((1 << 13) - 1)];
  }
}
