package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.RuleBook;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class WalkTest {
  private static final int MOVES = 2000;

  /** Takes one pebble at a time, and counts every move that it applies. */
  private static final class Counted extends OpenGame {
    int applied;

    Counted() {
      super(RuleBook.of("counted").parse("counted"), List.of("take"), 1);
    }

    @Override
    protected Board board(Fields fields) {
      return new Heap(0);
    }

    private final class Heap extends Board {
      private int taken;

      Heap(int taken) {
        this.taken = taken;
      }

      @Override
      public int turn() {
        return taken % 2;
      }

      @Override
      public long legal() {
        return 1;
      }

      @Override
      public void apply(int action) {
        taken++;
        applied++;
      }

      @Override
      public void reset(long seed) {
        taken = 0;
      }

      @Override
      public Board copy() {
        return new Heap(taken);
      }

      @Override
      public void copyInto(Simulator target) {
        ((Heap) target).taken = taken;
      }

      @Override
      public int score(int seat) {
        return taken;
      }

      @Override
      public long hash() {
        return taken;
      }

      @Override
      public void observe(int seat, float[] into, int offset) {
        into[offset] = taken;
      }

      @Override
      public String toString() {
        return "taken=" + taken;
      }
    }
  }

  private final Counted game = new Counted();

  private Match<View> played(int moves) {
    Match<View> match = Match.start(game, Chance.seeded(0));
    for (int move = 0; move < moves; move++) {
      match = match.play(game.moves().get(0));
    }
    game.applied = 0;
    return match;
  }

  @Test
  void aWalkAppliesEachMoveOnce() {
    int expected = 0;
    for (Match<View> now : played(MOVES).walk(0)) {
      assertThat(now.length()).isEqualTo(now.state().score(0)).isEqualTo(expected++);
    }
    assertThat(game.applied).isEqualTo(MOVES).isEqualTo(expected - 1);
  }

  @Test
  void aWalkFromTheMiddleEndsWithTheForfeit() {
    Match<View> match = played(70).forfeit(1);
    assertThat(match.walk(68)).containsExactly(match.at(68), match.at(69), match.at(70), match);
    Iterator<Match<View>> walk = match.undo().walk(70).iterator();
    assertThat(walk.next().lastEvents(0))
        .map(Event::toString)
        .containsExactly("move seat=1 move=take");
    assertThatThrownBy(walk::next).isInstanceOf(NoSuchElementException.class);
    assertRefused(() -> match.walk(71), "from 0 to 70");
  }

  @Test
  void undoCostsTheSameHoweverLongTheGame() {
    for (Match<View> match = played(MOVES); match.length() > 0; match = match.undo()) {
      assertThat(match.state().score(0)).isEqualTo(match.length());
    }
    assertThat(game.applied).isLessThan(20 * MOVES);
  }

  @Test
  void askingAtEveryMoveCostsOnlyTheNewEvents() {
    List<Integer> seen = new ArrayList<>();
    Agent<View> reader =
        turn -> {
          seen.add(turn.events().size());
          return Decision.of(turn.view().legalMoves().get(0));
        };
    Match<View> match = played(0);
    while (match.length() < MOVES) {
      match = match.play(match.ask(reader, 1).move());
    }
    assertThat(game.applied).isLessThan(40 * MOVES);
    match.at(5).ask(reader, 1);
    assertThat(seen).startsWith(0, 1, 2).endsWith(MOVES - 1, 5);
  }

  @Test
  void anAgentThatReadsNoEventsCostsNone() {
    played(MOVES).ask(Player.random().newAgent(), 1);
    assertThat(game.applied).isZero();
  }
}
