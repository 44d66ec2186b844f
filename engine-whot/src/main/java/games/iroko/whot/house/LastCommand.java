package games.iroko.whot.house;

import games.iroko.whot.Command;
import games.iroko.whot.HouseRule;
import games.iroko.whot.Table;
import games.iroko.whot.WhotRules;
import java.util.Optional;

/**
 * {@code last-command}: a winning pick or general market is carried out before hands are counted.
 */
public final class LastCommand extends HouseRule {
  /** For {@code ServiceLoader}. */
  public LastCommand() {
    super(
        "last-command",
        "If you go out on a pick or a general market, the cards are still taken, with no defence, before hands are counted.");
  }

  @Override
  protected Optional<String> needs(WhotRules rules) {
    boolean commandsWin =
        rules.finish() == WhotRules.Finish.ANY
            && rules.specialLast() == WhotRules.SpecialLast.ALLOWED;
    return commandsWin ? Optional.empty() : Optional.of("finish=any and special-last=allowed");
  }

  @Override
  protected void after(Table table) {
    if (!table.isGoingOut()) {
      return;
    }
    int winner = table.mover();
    table.take(table.next(winner), table.debt());
    if (table.playsCard(Command.GENERAL_MARKET)) {
      for (int other = table.next(winner); other != winner; other = table.next(other)) {
        table.take(other, 1);
      }
    }
  }
}
