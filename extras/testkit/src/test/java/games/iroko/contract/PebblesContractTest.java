package games.iroko.contract;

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
