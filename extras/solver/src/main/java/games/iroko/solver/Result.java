package games.iroko.solver;

import games.iroko.core.spi.Text;

/** How a match ends for one seat when both play their best, from worst to best. */
public enum Result {
  /** The other seat can force a win. */
  LOSS,
  /** Neither seat can force a win. */
  DRAW,
  /** This seat can force a win. */
  WIN;

  Result opposite() {
    return values()[WIN.ordinal() - ordinal()];
  }

  @Override
  public String toString() {
    return Text.word(this);
  }
}
