package games.iroko.whot.house;

import games.iroko.whot.HouseRule;
import games.iroko.whot.Scores;
import games.iroko.whot.WhotRules;
import java.util.Optional;

/** {@code teams}: even seats play against odd ones. */
public final class Teams extends HouseRule {
  /** More than any side can count, so that a side which a player has left loses by count. */
  private static final int PLAYER = 10_000;

  /** For {@code ServiceLoader}. */
  public Teams() {
    super(
        "teams",
        "Every second player is on your side. A side wins when one of it goes out, or by count with fewer points in all.");
  }

  @Override
  protected Optional<String> needs(WhotRules rules) {
    boolean fits =
        rules.players() >= 4 && rules.players() % 2 == 0 && rules.mode() == WhotRules.Mode.SINGLE;
    return fits
        ? Optional.empty()
        : Optional.of("4, 6 or 8 players, and a game of one deal (mode=single)");
  }

  @Override
  protected int standing(Scores scores, int seat, int usual) {
    int sum = 0;
    for (int partner = seat % 2; partner < scores.seats(); partner += 2) {
      if (scores.wentOut(partner)) {
        return Integer.MIN_VALUE;
      }
      sum += scores.plays(partner) ? scores.score(partner) - PLAYER : 0;
    }
    return sum;
  }
}
