package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Violation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of the seat to move, for a {@link HouseRule} to change. Of the hidden cards it
 * shows only that seat's own, so a client can work out the same moves from its view.
 *
 * <p>A move goes by its name, such as {@code pass}. The later of two calls wins. The options {@code
 * special-last}, {@code draw} and {@code last-card} then apply to the cards that are left.
 */
public final class Choices extends OpenTable {
  private static final long WITHOUT_WARNING =
      (1L << Actions.FIRST_ADDED) - 1 - (1L << Actions.LAST_CARD);

  private long allowed;
  private long forbidden;
  private int urgency;

  /** The added move that built-in players make, or -1. */
  int urged;

  /** What {@link #canPlay} has told a rule, and what it is to tell: 1, 0, or -1 for nothing. */
  private int toldCanPlay;

  private int knownCanPlay;

  /** An action whose {@link #refusal} is wanted. */
  int doubted = -1;

  @Nullable Violation refusal;

  Choices(WhotKernel kernel, AddedPlay play) {
    super(kernel, play);
  }

  /** Asks every rule, and returns the legal moves. */
  long gather() {
    knownCanPlay = -1;
    ask();
    // A later rule may have changed what an earlier one was told.
    if (toldCanPlay >= 0 && toldCanPlay != playable()) {
      knownCanPlay = playable();
      ask();
    }
    long legal = legal();
    urged = urged >= 0 && Actions.has(legal, urged) ? urged : -1;
    return legal;
  }

  private void ask() {
    allowed = 0;
    forbidden = 0;
    urged = -1;
    toldCanPlay = -1;
    for (HouseRule rule : kernel.house.added.rules) {
      play.asking = rule;
      rule.legal(this);
    }
  }

  private long legal() {
    long cards = (kernel.fitting() | allowed) & ~forbidden;
    return (kernel.withHouseRules(cards, kernel.hands[turn()]) | (allowed & ~Actions.PLAYS))
        & ~forbidden;
  }

  private int playable() {
    return (legal() & Actions.PLAYS) == 0 ? 0 : 1;
  }

  /** The cards of the seat to move, in card order. */
  public List<Card> hand() {
    return CardSet.list(kernel.hands[turn()]);
  }

  /** Whether any card can be played, once every rule has had its say. */
  public boolean canPlay() {
    toldCanPlay = knownCanPlay < 0 ? playable() : knownCanPlay;
    return toldCanPlay == 1;
  }

  /** Whether a move is legal so far. */
  public boolean isLegal(String move) {
    return (legal() & mask(move)) != 0;
  }

  /** Whether a card can be played so far. */
  public boolean isLegal(Card card) {
    return (legal() & mask(card)) != 0;
  }

  /** Makes a move legal. That never plays a card which the seat lacks. */
  public void allow(String move) {
    allow(mask(move));
  }

  /** Lets a card be played, if the seat holds it. */
  public void allow(Card card) {
    allow(mask(card));
  }

  /**
   * Allows a move that a rule has added, and has every built-in player but {@code random} make it.
   *
   * @param rank among several such moves, the highest rank goes first
   */
  public void urge(String move, int rank) {
    int action = kernel.house.added.parse(move).id();
    if (action < Actions.FIRST_ADDED) {
      throw new BadInputException("only an added move can be urged, unlike " + move);
    }
    allow(1L << action);
    if (urged < 0 || rank > urgency) {
      urged = action;
      urgency = rank;
    }
  }

  /** Makes a move illegal, for a reason from {@link Violation#of}. */
  public void forbid(String move, Violation why) {
    forbid(mask(move), why);
  }

  /** Keeps a card from being played. */
  public void forbid(Card card, Violation why) {
    forbid(mask(card), why);
  }

  /** Forbids every card, {@code draw} and {@code pass}. Then allow what is left. */
  public void forbidAll(Violation why) {
    forbid(WITHOUT_WARNING, why);
  }

  private long mask(String move) {
    return 1L << kernel.house.added.parse(move).id();
  }

  private static long mask(Card card) {
    return CardSet.plays(CardSet.only(card.id));
  }

  private void allow(long actions) {
    long held = CardSet.plays(kernel.hands[turn()]) & (WhotSimulator.ORDINARY | kernel.house.calls);
    allowed |= actions & (held | ~Actions.PLAYS);
    forbidden &= ~actions;
    play.acted();
  }

  private void forbid(long actions, Violation why) {
    requireNonNull(why, "the reason for forbidding a move");
    forbidden |= actions;
    allowed &= ~actions;
    refusal = doubted >= 0 && Actions.has(actions, doubted) ? why : refusal;
    play.acted();
  }
}
