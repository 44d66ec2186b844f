package games.iroko.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.HiddenGame;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
  enum Slip {
    NONE,
    RESET,
    COPY,
    SHARED,
    COPY_INTO,
    ENDLESS,
    NO_MOVE,
    LATE_MOVE,
    STRANGE_MOVE,
    TURN,
    HASH,
    THROWS
  }

  enum Guess {
    FAIR,
    EMPTY,
    FIXED,
    CARELESS
  }

  private static final Option SLIP = Option.choice("slip", Slip.values(), "The slip.");
  private static final Option GUESS = Option.choice("guess", Guess.values(), "The guess.");
  private static final RuleBook BOOK = RuleBook.of("race", SLIP, GUESS);

  private static Game<View> race(String slip) {
    Settings settings = BOOK.parse("race slip=" + slip);
    return new OpenGame(settings, List.of("one", "two")) {
      @Override
      protected Board board(Fields fields) {
        return new Race(settings.get(SLIP, Slip.values()));
      }
    };
  }

  /** A race to ten. A second two in a row counts for nothing, which neither hash nor text shows. */
  private static final class Race extends OpenGame.Board {
    private final Slip slip;
    private int[] sum = {0};
    private int next;
    private boolean tired;

    Race(Slip slip) {
      this.slip = slip;
    }

    @Override
    public int turn() {
      return sum[0] >= 10 ? -1 : slip == Slip.TURN ? 2 : next;
    }

    @Override
    public long legal() {
      return switch (slip) {
        case NO_MOVE -> sum[0] > 5 ? 0 : 3;
        case LATE_MOVE -> 3;
        case STRANGE_MOVE -> 7;
        default -> isOver() ? 0 : 3;
      };
    }

    @Override
    public void apply(int action) {
      if (slip == Slip.THROWS) {
        throw new IllegalStateException("no such hole");
      }
      sum[0] += slip == Slip.ENDLESS || (tired && action == 1) ? 0 : 1 + action;
      tired = action == 1;
      next = 1 - next;
    }

    @Override
    public void reset(long seed) {
      sum[0] = 0;
      next = 0;
      tired &= slip == Slip.RESET;
    }

    @Override
    public int score(int seat) {
      return isOver() && seat != next ? 1 : 0;
    }

    @Override
    public long hash() {
      return slip == Slip.HASH ? 0 : 2L * sum[0] + next;
    }

    @Override
    public Race copy() {
      Race copy = new Race(slip);
      copy.sum = slip == Slip.SHARED ? sum : sum.clone();
      copy.next = next;
      copy.tired = tired && slip != Slip.COPY;
      return copy;
    }

    @Override
    public void copyInto(Simulator target) {
      Race to = (Race) target;
      to.sum[0] = sum[0];
      to.next = next;
      to.tired = slip == Slip.COPY_INTO ? to.tired : tired;
    }

    @Override
    public String toString() {
      return "sum=" + sum[0] + " next=" + next;
    }
  }

  private static Game<View> coins(String guess) {
    Settings settings = BOOK.parse("race guess=" + guess);
    return new HiddenGame(settings, List.of("call")) {
      @Override
      protected Position newPosition() {
        return new Coins(settings.get(GUESS, Guess.values()));
      }
    };
  }

  private static final class Coins extends HiddenGame.Position {
    private final int[] coins = part("coins", 2, 0, 1);
    private final int[] calls = part("calls", 1, 0, 2);
    private final Guess guess;

    Coins(Guess guess) {
      this.guess = guess;
    }

    @Override
    protected void deal() {
      Arrays.setAll(coins, seat -> roll(2));
    }

    @Override
    protected void hide(int viewer) {
      Arrays.setAll(coins, seat -> seat == viewer ? coins[seat] : HIDDEN);
    }

    @Override
    protected void guess() {
      for (int seat = 0; seat < 2; seat++) {
        if (guess == Guess.CARELESS || (coins[seat] == HIDDEN && guess != Guess.EMPTY)) {
          coins[seat] = guess == Guess.FIXED ? 0 : roll(2);
        }
      }
    }

    @Override
    public int turn() {
      return calls[0] == 2 ? -1 : calls[0];
    }

    @Override
    public long legal() {
      return isOver() ? 0 : 1;
    }

    @Override
    public void apply(int action) {
      calls[0]++;
    }

    @Override
    public int score(int seat) {
      return 0;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "reset, reset(), not a new one",
    "copy, copy(), differs",
    "shared, copy(), changes its original",
    "copy-into, copyInto(), differs",
    "endless, turn(), million moves",
    "no-move, legal(), gives no move",
    "late-move, legal(), after turn()",
    "strange-move, legal(), action id",
    "turn, turn(), neither",
    "hash, hash(), the same before and after",
    "throws, apply(), no such hole"
  })
  void aSlipIsRefusedByItsMethodBeforeASearch(String slip, String method, String cause) {
    assertThatThrownBy(() -> Player.named(race(slip), "expert"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("a fault in " + method, cause);
  }

  @ParameterizedTest
  @CsvSource({"empty, coins", "fixed, always guesses the same", "careless, contradicts"})
  void aFaultyGuessIsRefused(String guess, String cause) {
    assertThatThrownBy(() -> Trial.require(coins(guess)))
        .hasMessageContainingAll("a fault in guess()", cause);
  }

  @Test
  void soundGamesAreSearched() {
    for (Game<View> game : List.of(race("none"), coins("fair"))) {
      Match<View> match = Match.start(game, Chance.seeded(1));
      Move move = match.ask(Player.named(game, "expert:positions=99").newAgent()).move();
      assertThat(match.state().check(move)).isEmpty();
    }
  }

  @Test
  void aPlayoutOfAnEndlessGameStops() {
    assertThatThrownBy(() -> race("endless").start(Chance.seeded(0)).simulator().playout(1))
        .hasMessageContaining("million moves");
  }

  @Test
  void aPositionThatRecursGetsNewDice() {
    Match<View> match = Match.start(race("endless"), Chance.seeded(1));
    Set<Move> chosen = new HashSet<>();
    for (int round = 0; round < 20; round++) {
      chosen.add(match.ask(Player.random().newAgent()).move());
      match = match.play(0, "one").play(1, "one");
    }
    assertThat(chosen).hasSize(2);
  }
}
