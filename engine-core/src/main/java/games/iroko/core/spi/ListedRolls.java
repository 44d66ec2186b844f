package games.iroko.core.spi;

import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Luck} of a {@link HiddenGame}. It runs the deal or the move afresh with the rolls
 * chosen so far, and so finds the next roll that the game asks for.
 */
final class ListedRolls implements Luck {
  /** Gives the chosen rolls, and notes the first roll beyond them. */
  static final class Script {
    private final int[] rolls;
    private int used;
    private int nextSides;

    Script(int[] rolls) {
      this.rolls = rolls;
    }

    /** The next chosen roll, or else the one given. */
    int roll(int sides, int otherwise) {
      nextSides = used == rolls.length ? sides : nextSides;
      return used++ < rolls.length ? rolls[used - 1] : otherwise;
    }
  }

  private final HiddenGame game;
  private final HiddenGame.Position before;

  /** Null for the deal. */
  private final @Nullable Move move;

  private final Script script;
  private final HiddenGame.Position after;

  ListedRolls(HiddenGame game, HiddenGame.Position before, @Nullable Move move, int... rolls) {
    this.game = game;
    this.before = before;
    this.move = move;
    script = new Script(rolls);
    after = before.copy();
    after.script = script;
    after.told = new ArrayList<>();
    if (move == null) {
      after.begin();
    } else {
      after.apply(move.id());
    }
  }

  @Override
  public Map<String, Double> odds() {
    Map<String, Double> odds = new LinkedHashMap<>();
    for (int roll = 0; roll < script.nextSides; roll++) {
      odds.put(Integer.toString(roll), 1.0 / script.nextSides);
    }
    return odds;
  }

  @Override
  public Luck after(String outcome) {
    int[] rolls = Arrays.copyOf(script.rolls, script.rolls.length + 1);
    rolls[rolls.length - 1] = (int) Checks.number("a roll", outcome, 0, script.nextSides - 1);
    return new ListedRolls(game, before, move, rolls);
  }

  @Override
  public State<?> state() {
    return new BoardState(game, after.copy(), -1);
  }

  @Override
  public List<? extends Event> events(int seat) {
    return move == null ? List.of() : new BoardState(game, before, -1).events(move, after, seat);
  }
}
