package games.iroko.pebbles;

import games.iroko.contract.GameContract;
import games.iroko.core.spi.Option;

class PebblesContractTest extends GameContract {
  @Override
  protected String name() {
    return "pebbles";
  }

  @Override
  protected int largest(Option option) {
    return Math.min(option.max(), 3000);
  }
}
