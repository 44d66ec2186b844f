package games.iroko.core.spi;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The base of a game with chance or secrets. Write a {@link Position}; this class makes the states,
 * views, events, observations and game tree around it. Every seat sees every move.
 */
public abstract class HiddenGame extends BoardGame implements Luck.Source {
  /** A game with these settings, and these moves as lower-case words in order of action id. */
  protected HiddenGame(Settings settings, List<String> words) {
    super(settings, words);
  }

  /** A new position, which this class then deals or fills in. */
  protected abstract Position newPosition();

  private Position blank(Chance chance) {
    Position position = newPosition();
    position.game = this;
    position.seed = chance.seed().orElse(0);
    position.keyed = chance.seed().isPresent() ? null : chance;
    return position;
  }

  @Override
  public final boolean usesChance() {
    return true;
  }

  @Override
  public final State<View> start(Chance chance) {
    Position position = blank(chance);
    position.begin();
    return new BoardState(this, position, -1);
  }

  @Override
  final Position readPosition(Fields fields, Chance chance) {
    Position position = blank(chance);
    position.parts.forEach(part -> part.read(fields, false));
    position.rolled = fields.number("rolled", 0, 0, Integer.MAX_VALUE / 2);
    require(position.isPossible(), "no game leads to these fields");
    return position;
  }

  @Override
  final Position readView(Fields fields, int seat) {
    Position seen = blank(Chance.seeded(0));
    seen.parts.forEach(part -> part.read(fields, true));
    Position whole = seen.copy();
    whole.guess();
    require(whole.isPossible(), "no game leads to these fields");
    require(whole.seenBy(seat).fields().equals(seen.fields()), "that seat would see other numbers");
    return whole;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(
          Message.of("impossible-position", "impossible position: " + otherwise));
    }
  }

  /** The numbers of all parts, as the seat sees them, and then the seat itself. */
  @Override
  public final int observationSize() {
    return 1 + newPosition().parts.stream().mapToInt(part -> part.values.length).sum();
  }

  @Override
  public final float[] observationLows() {
    float[] lows = new float[observationSize()];
    Arrays.fill(lows, Position.HIDDEN);
    return lows;
  }

  @Override
  public final float[] observationHighs() {
    float[] highs = new float[observationSize()];
    int at = 0;
    for (Part part : newPosition().parts) {
      Arrays.fill(highs, at, at + part.values.length, part.highest);
      at += part.values.length;
    }
    highs[at] = seats() - 1;
    return highs;
  }

  @Override
  public final Luck luck() {
    return new ListedRolls(this, blank(Chance.seeded(0)), null);
  }

  @Override
  public final Luck luck(State<?> state, Move move) {
    return new ListedRolls(this, (Position) state.simulator(), move);
  }

  /**
   * The rules of a game with secrets. Keep all that changes in {@link #part parts}: copies, hashes,
   * text, data and observations then follow from those.
   */
  public abstract static class Position extends OpenGame.Board {
    /** Stands for a number that a seat cannot see. Text shows it as {@code ?}. */
    public static final int HIDDEN = -1;

    private final List<Part> parts = new ArrayList<>();
    private @Nullable HiddenGame game;

    /**
     * The chance: a key, or else the seed, which is kept as a number so that a reset allocates
     * nothing.
     */
    private @Nullable Chance keyed;

    private long seed;
    private int rolled;

    /** Where an observation hides the secrets. */
    private @Nullable Position scratch;

    /** Overrides the chance while a game tree lists the rolls. */
    ListedRolls.@Nullable Script script;

    /** For subclasses. */
    protected Position() {}

    /**
     * Declares numbers that are part of the position, in a field's initialiser. Each holds the
     * lowest value when a deal begins.
     *
     * @param name its key in position text
     * @param lowest at least 0
     */
    protected final int[] part(String name, int length, int lowest, int highest) {
      parts.add(new Part(name, length, lowest, highest));
      return parts.get(parts.size() - 1).values;
    }

    /**
     * The game's next random number, from 0 to {@code sides - 1}. Use no other source of chance.
     */
    protected final int roll(int sides) {
      int roll = Chance.pick(keyed == null ? Chance.mix(seed, rolled) : keyed.word(rolled), sides);
      rolled++;
      return script == null ? roll : script.roll(sides, roll);
    }

    /** Sets up a new game. */
    protected abstract void deal();

    /**
     * Writes {@link #HIDDEN} over each number that a seat, or the {@link View#SPECTATOR}, cannot
     * see. It must leave what decides the turn, that seat's legal moves, and at the end the scores.
     */
    protected abstract void hide(int seat);

    /** Replaces each {@link #HIDDEN} by a value that fits the rest, chosen with {@link #roll}. */
    protected abstract void guess();

    /**
     * False to refuse a typed position whose numbers are each in range, but contradict each other.
     */
    protected boolean isPossible() {
      return true;
    }

    final void begin() {
      rolled = 0;
      for (int i = 0; i < parts.size(); i++) {
        Arrays.fill(parts.get(i).values, parts.get(i).lowest);
      }
      deal();
    }

    @Override
    public final int seats() {
      return requireNonNull(game).seats();
    }

    @Override
    public final void reset(long newSeed) {
      seed = newSeed;
      keyed = null;
      begin();
    }

    @Override
    public final Position copy() {
      Position copy = requireNonNull(game).newPosition();
      copy.game = game;
      copyInto(copy);
      return copy;
    }

    @Override
    public final void copyInto(Simulator target) {
      Position to = (Position) target;
      to.keyed = keyed;
      to.seed = seed;
      to.rolled = rolled;
      for (int i = 0; i < parts.size(); i++) {
        int[] values = parts.get(i).values;
        System.arraycopy(values, 0, to.parts.get(i).values, 0, values.length);
      }
    }

    @Override
    public final long hash() {
      long hash = rolled;
      for (int i = 0; i < parts.size(); i++) {
        for (int value : parts.get(i).values) {
          hash = Chance.mix(hash, value);
        }
      }
      return hash;
    }

    @Override
    public final void observe(int seat, float[] into, int offset) {
      Position seen = scratch == null ? copy() : scratch;
      scratch = seen;
      copyInto(seen);
      seen.hide(seat);
      int at = offset;
      for (int i = 0; i < parts.size(); i++) {
        for (int value : seen.parts.get(i).values) {
          into[at++] = value;
        }
      }
      into[at] = seat;
    }

    @Override
    final Position seenBy(int seat) {
      Position seen = copy();
      seen.keyed = null;
      seen.seed = 0;
      seen.rolled = 0;
      seen.hide(seat);
      return seen;
    }

    @Override
    final Position sample(int seat, Dice dice) {
      Position sample = seenBy(seat);
      sample.seed = Chance.mix(dice.below(1 << 30), dice.below(1 << 30));
      sample.guess();
      return sample;
    }

    @Override
    final String shownSince(OpenGame.Board earlier, int seat) {
      List<String> changed = seenBy(seat).fields();
      changed.removeAll(((Position) earlier).seenBy(seat).fields());
      return Text.join("/", changed).replace('=', ':');
    }

    /** By default, each part as a list of numbers. It is asked only once the secrets are hidden. */
    @Override
    protected Map<String, ?> boardData() {
      Map<String, List<Integer>> data = new LinkedHashMap<>();
      parts.forEach(part -> data.put(part.name, part.list()));
      return data;
    }

    private List<String> fields() {
      return Data.bySeat(parts.size(), i -> parts.get(i).name + "=" + parts.get(i).text());
    }

    @Override
    public final String toString() {
      return Text.join(" ", fields()) + (rolled == 0 ? "" : " rolled=" + rolled);
    }
  }
}
