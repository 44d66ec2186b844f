package games.iroko.examples;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.spi.HiddenGame;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.List;
import java.util.Map;

/** Liar's dice, with one die each. The bid 2x3 says that two dice show a 3, or a wild 6. */
public final class LiarsDice implements Game.Provider {
  private static final RuleBook BOOK = RuleBook.of("liars-dice");
  private static final List<String> MOVES =
      List.of("1x1 1x2 1x3 1x4 1x5 1x6 2x1 2x2 2x3 2x4 2x5 2x6 liar".split(" "));
  private static final int LIAR = 12;

  private enum Told {
    SHOW
  }

  @Override
  public RuleBook ruleBook() {
    return BOOK;
  }

  @Override
  public Game<View> game(Settings settings) {
    return new HiddenGame(settings, MOVES) {
      @Override
      protected Position newPosition() {
        return new Cups();
      }

      @Override
      protected Map<Enum<?>, String> eventSentences() {
        return Map.of(Told.SHOW, "{seat} showed a {count}.");
      }
    };
  }

  private static final class Cups extends HiddenGame.Position {
    private final int[] dice = part("dice", 2, 1, 6);

    /** By move: 1 once it is made. */
    private final int[] said = part("said", MOVES.size(), 0, 1);

    @Override
    protected void deal() {
      dice[0] = 1 + roll(6);
      dice[1] = 1 + roll(6);
    }

    @Override
    protected void hide(int viewer) {
      for (int seat = 0; seat < 2; seat++) {
        dice[seat] = seat == viewer || isOver() ? dice[seat] : HIDDEN;
      }
    }

    @Override
    protected void guess() {
      for (int seat = 0; seat < 2; seat++) {
        dice[seat] = dice[seat] == HIDDEN ? 1 + roll(6) : dice[seat];
      }
    }

    @Override
    protected boolean isPossible() {
      return !isOver() || bids() != 0;
    }

    /** The bids so far, as a mask of moves. */
    private int bids() {
      int bids = 0;
      for (int bid = 0; bid < LIAR; bid++) {
        bids |= said[bid] << bid;
      }
      return bids;
    }

    private int lastBid() {
      return 31 - Integer.numberOfLeadingZeros(bids());
    }

    @Override
    public int turn() {
      return said[LIAR] == 1 ? -1 : Integer.bitCount(bids()) % 2;
    }

    @Override
    public long legal() {
      long higher = (1L << LIAR) - (1L << (lastBid() + 1));
      return isOver() ? 0 : bids() == 0 ? higher : higher | (1L << LIAR);
    }

    @Override
    protected Violation whyNot(int move) {
      return move == LIAR
          ? Violation.of("no-bid", "there is no bid to challenge")
          : Violation.of("low-bid", "a bid must beat " + MOVES.get(lastBid()));
    }

    @Override
    public void apply(int move) {
      said[move] = 1;
      if (move == LIAR) {
        tell(Told.SHOW, 0, dice[0]);
        tell(Told.SHOW, 1, dice[1]);
      }
    }

    @Override
    public int score(int seat) {
      int found = 0;
      for (int die : dice) {
        found += die == 1 + lastBid() % 6 || die == 6 ? 1 : 0;
      }
      boolean challenged = seat == Integer.bitCount(bids()) % 2;
      return isOver() && challenged == (found < 1 + lastBid() / 6) ? 1 : 0;
    }

    @Override
    protected List<String> drawing() {
      String faces = "[" + dice[0] + "] [" + dice[1] + "]";
      return List.of(
          "Dice: " + faces.replace("" + HIDDEN, "?"),
          "Bid: " + (bids() == 0 ? "none" : MOVES.get(lastBid())));
    }
  }
}
