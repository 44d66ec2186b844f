package games.iroko.core.record;

import games.iroko.core.Simulator;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.RuleBook;
import java.util.List;

/** Two seats take turns to say any of some words, and whoever says the last of them wins. */
final class Talk extends OpenGame {
  Talk(String... words) {
    super(RuleBook.of("talk").parse("talk"), List.of(words), 1);
  }

  @Override
  protected Board board(Fields fields) {
    return new Floor();
  }

  private final class Floor extends Board {
    private int next;
    private boolean over;

    @Override
    public int turn() {
      return over ? -1 : next;
    }

    @Override
    public long legal() {
      return over ? 0 : (1L << moves().size()) - 1;
    }

    @Override
    public void apply(int action) {
      over = action == moves().size() - 1;
      next = over ? next : 1 - next;
    }

    @Override
    public void reset(long seed) {
      next = 0;
      over = false;
    }

    @Override
    public Board copy() {
      Floor copy = new Floor();
      copyInto(copy);
      return copy;
    }

    @Override
    public void copyInto(Simulator target) {
      ((Floor) target).next = next;
      ((Floor) target).over = over;
    }

    @Override
    public int score(int seat) {
      return over && seat == next ? 1 : 0;
    }

    @Override
    public long hash() {
      return over ? 2 + next : next;
    }

    @Override
    public void observe(int seat, float[] into, int offset) {
      into[offset] = hash();
    }

    @Override
    public String toString() {
      return "next=" + next + " over=" + over;
    }
  }
}
