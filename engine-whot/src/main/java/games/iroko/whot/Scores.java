package games.iroko.whot;

/** The table with every hand counted, from which a {@link HouseRule} ranks the seats. */
public final class Scores extends OpenTable {
  Scores(WhotKernel kernel, AddedPlay play) {
    super(kernel, play);
  }

  /** The count of a seat's hand, plus those of its earlier deals. */
  public int score(int seat) {
    return kernel.score(checked(seat));
  }

  /** Whether a seat ended the last deal by laying its last card. */
  public boolean wentOut(int seat) {
    return kernel.ending == Ending.OUT && plays(seat) && handSize(seat) == 0;
  }
}
