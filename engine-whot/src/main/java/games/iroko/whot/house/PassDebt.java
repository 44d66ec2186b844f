package games.iroko.whot.house;

import games.iroko.whot.HouseRule;
import games.iroko.whot.Table;
import games.iroko.whot.WhotRules;
import java.util.Optional;

/** {@code pass-debt}: a defence passes a debt on, and adds nothing to it. */
public final class PassDebt extends HouseRule {
  /** For {@code ServiceLoader}. */
  public PassDebt() {
    super("pass-debt", "A card that answers a pick passes the debt on as it is, and adds nothing.");
  }

  @Override
  protected Optional<String> needs(WhotRules rules) {
    return adds(rules.defence()) || adds(rules.pickThreeDefence())
        ? Optional.empty()
        : Optional.of("defence=stack or defence=mix");
  }

  private static boolean adds(WhotRules.Defence defence) {
    return defence == WhotRules.Defence.STACK || defence == WhotRules.Defence.MIX;
  }

  @Override
  protected void after(Table table) {
    if (table.owed() > 0 && table.debt() > table.owed()) {
      table.setDebt(table.owed());
    }
  }
}
