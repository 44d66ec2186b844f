package games.iroko.examples;

import games.iroko.whot.HouseRule;
import games.iroko.whot.Table;

/** A house rule of Whot: whoever plays a 7 swaps hands with the next player. */
public final class SevenSwaps extends HouseRule {
  /** Gives the rule its name and its sentence for How to play. */
  public SevenSwaps() {
    super("seven-swaps", "When you play a 7, you swap hands with the next player.");
  }

  @Override
  protected void after(Table table) {
    if (table.playsCard() && table.top().number() == 7) {
      table.swapHands(table.mover(), table.next(table.mover()));
    }
  }
}
