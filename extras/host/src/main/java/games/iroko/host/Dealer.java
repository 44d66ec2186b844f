package games.iroko.host;

import games.iroko.core.record.FairDeal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The host's part in a {@link FairDeal}: it gathers the seals, and then the shares. */
final class Dealer {
  private static final String MACHINE = "-";

  final String ownShare;

  /** By seat. */
  private final String[] seals;

  /** By seat, and empty until given. They are not saved, since a client can give its own again. */
  private final String[] shares;

  Dealer(String ownShare, int seats) {
    this.ownShare = ownShare;
    seals = new String[seats];
    shares = new String[seats];
    for (int seat = 0; seat < seats; seat++) {
      seatMachine(seat);
    }
  }

  /** The dealer that showed these seals of the seats. */
  static Dealer afterShowing(String ownShare, List<String> seals) {
    Dealer dealer = new Dealer(ownShare, seals.size());
    for (int seat = 0; seat < seals.size(); seat++) {
      if (!seals.get(seat).equals(MACHINE)) {
        dealer.takeSeal(seat, seals.get(seat));
      }
    }
    return dealer;
  }

  void takeSeal(int seat, String seal) {
    seals[seat] = seal;
    shares[seat] = "";
  }

  void seatMachine(int seat) {
    seals[seat] = MACHINE;
    shares[seat] = MACHINE;
  }

  boolean wantsShare(int seat) {
    return seat >= 0 && shares[seat].isEmpty();
  }

  void takeShare(int seat, String share) {
    Refusal.WRONG_SHARE.when(!FairDeal.seal(share).equals(seals[seat]));
    shares[seat] = share;
  }

  boolean hasAllShares() {
    return !Arrays.asList(shares).contains("");
  }

  String seals() {
    return list(FairDeal.seal(ownShare), seals);
  }

  String shares() {
    return list(ownShare, shares);
  }

  private static String list(String own, String[] bySeat) {
    List<String> all = new ArrayList<>(List.of(bySeat));
    all.add(0, own);
    return String.join(",", all);
  }
}
