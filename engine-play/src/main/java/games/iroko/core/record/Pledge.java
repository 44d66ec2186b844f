package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.spi.Text;
import java.util.List;

/**
 * A seat's part in the attempts at a {@link FairDeal}: its share, and the seals that it was given
 * for.
 */
final class Pledge {
  /**
   * Never sent. Each new share follows from it and the one before. Both are empty for a spectator.
   */
  String secret;

  String share;

  /** What the host showed in this attempt, which it may never change. Empty until then. */
  String seals = "";

  String rules = "";
  int seat = View.SPECTATOR;

  /** Whether the host has this share. */
  boolean isGiven;

  /** The attempts at this game's deal that were called off after the host had this seat's share. */
  int calledOff;

  Pledge(String secret) {
    this.secret = secret;
    share = secret.isEmpty() ? "" : Shares.key(List.of(secret, secret));
  }

  String seal() {
    return FairDeal.seal(share);
  }

  /**
   * Takes a new share for another attempt. A game that was played to its end was not called off.
   */
  void renew(boolean gameEnded) {
    calledOff = gameEnded ? 0 : calledOff + (isGiven ? 1 : 0);
    share = secret.isEmpty() ? "" : Shares.key(List.of(secret, share));
    seals = "";
    isGiven = false;
  }

  /** A host that knows this seat's share could choose the key if it might change any seal. */
  void note(String shownSeals, String shownRules, int shownSeat) {
    String tidy = String.join(",", Shares.require(shownSeals, "the seals"));
    if (seals.isEmpty()) {
      seals = tidy;
      rules = shownRules;
      seat = shownSeat;
    } else if (!seals.equals(tidy) || !rules.equals(shownRules) || seat != shownSeat) {
      throw new BadInputException(
          Message.of("seals-changed", "the host changed the table after it showed the seals"));
    }
  }

  /** Whether this seat's own seal stands at its place. */
  boolean isSealed() {
    List<String> all = Text.split(seals, ',');
    return !share.isEmpty()
        && seat >= 0
        && seat < all.size() - 1
        && all.get(seat + 1).equals(seal());
  }

  Message judge(String record, List<Update<?>> updates) {
    if (!isSealed() || updates.get(0).view().seat() != seat) {
      return Message.of(
          "not-sealed", "the deal cannot be verified here, as this client's share was not in it");
    }
    try {
      FairDeal.under(seals).withRules(rules).withUpdates(updates).verify(record);
    } catch (BadInputException misfit) {
      return misfit.message();
    }
    String attempts = calledOff == 1 ? "an earlier deal was" : calledOff + " earlier deals were";
    return calledOff == 0
        ? Message.of("verified", "deal verified")
        : Message.of(
            "verified-after-retries",
            "this deal is verified, but " + attempts + " called off after the host had your share",
            "calledOff",
            calledOff);
  }
}
