package games.iroko.host;

import games.iroko.core.record.FairDeal;
import games.iroko.core.spi.Data;
import java.util.List;

/**
 * The host's part in one attempt at a {@link FairDeal}: it has shown the seals, and gathers the
 * shares.
 */
final class Dealer {
  /** The seal and the share of a seat that has no part in the deal. */
  static final String NONE = "-";

  final String ownShare;

  /** By seat. A share is empty until it is given. */
  final List<String> seals;

  final List<String> shares;

  Dealer(String ownShare, List<String> seals) {
    this.ownShare = ownShare;
    this.seals = seals;
    shares = Data.bySeat(seals.size(), seat -> seals.get(seat).equals(NONE) ? NONE : "");
  }

  boolean wantsShare(int seat) {
    return seat >= 0 && shares.get(seat).isEmpty();
  }

  void takeShare(int seat, String share) {
    Refusal.WRONG_SHARE.when(!FairDeal.seal(share).equals(seals.get(seat)));
    shares.set(seat, share);
  }

  String allSeals() {
    return FairDeal.seal(ownShare) + "," + String.join(",", seals);
  }

  String allShares() {
    return ownShare + "," + String.join(",", shares);
  }
}
