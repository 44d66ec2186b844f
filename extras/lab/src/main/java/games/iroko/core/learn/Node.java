package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Recall;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import games.iroko.core.record.Match;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Luck;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A history in a game's tree, for CFR and its kin. Immutable. A deal or a draw is a chance node for
 * each card, whose outcome the caller chooses.
 */
public final class Node {
  /** The {@link #turn()} of a chance node. */
  public static final int CHANCE = -2;

  /** What each seat saw of one step, and of those before it. */
  private static final class Sight {
    final @Nullable Sight earlier;
    final IntFunction<List<? extends Event>> events;
    private final IntFunction<String> seen;

    /** By seat, once asked for. Threads that race here write equal strings. */
    private final @Nullable String[] lines;

    Sight(
        @Nullable Sight earlier,
        int seats,
        IntFunction<List<? extends Event>> events,
        IntFunction<String> seen) {
      this.events = events;
      this.earlier = earlier;
      this.seen = seen;
      this.lines = new String[seats];
    }

    String line(int seat) {
      String line = lines[seat];
      if (line == null) {
        line = seen.apply(seat);
        lines[seat] = line;
      }
      return line;
    }
  }

  private final Game<?> game;
  private final @Nullable Sight sight;

  /** At a chance node, the state before the move, or null in the first deal. */
  private final @Nullable State<?> state;

  /** These two are null but at a chance node. */
  private final @Nullable Move move;

  private final @Nullable Luck luck;

  private Node(
      Game<?> game,
      @Nullable Sight sight,
      @Nullable State<?> state,
      @Nullable Move move,
      @Nullable Luck luck) {
    this.game = game;
    this.sight = sight;
    this.state = state;
    this.move = move;
    this.luck = luck;
  }

  /**
   * The root, before any deal.
   *
   * @throws BadInputException if the game uses chance and is no {@link Luck.Source}
   */
  public static Node of(Game<?> game) {
    return game.usesChance()
        ? new Node(game, null, null, null, null).settled(source(game).luck())
        : first(game.start(Chance.seeded(0)));
  }

  /** Where a match stands, with all that its seats have seen. Its later luck is open again. */
  public static Node of(Match<?> match) {
    Node node = first(match.at(0).state());
    Iterator<Move> moves = match.moves().iterator();
    Iterator<? extends Match<?>> steps = match.walk(0).iterator();
    steps.next();
    while (steps.hasNext()) {
      Match<?> now = steps.next();
      // A forfeit is a step with no move.
      node = node.then(moves.hasNext() ? moves.next() : null, now.state(), now::lastEvents);
    }
    return node;
  }

  private static Luck.Source source(Game<?> game) {
    if (game instanceof Luck.Source source) {
      return source;
    }
    throw new BadInputException(game.name() + " does not list its chance outcomes");
  }

  private static Node first(State<?> start) {
    return new Node(
        start.game(),
        new Sight(
            null, start.game().seats(), seat -> List.of(), seat -> start.view(seat).toString()),
        start,
        null,
        null);
  }

  private Node then(
      @Nullable Move played, State<?> next, IntFunction<List<? extends Event>> events) {
    int mover = requireNonNull(state).turn();
    IntFunction<String> seen =
        seat ->
            (seat == mover && played != null && played.id() >= 0 ? played + ": " : "")
                + Text.join("; ", Lists.map(events.apply(seat), Event::toString));
    return new Node(game, new Sight(sight, game.seats(), events, seen), next, null, null);
  }

  private Node settled(Luck next) {
    if (!next.odds().isEmpty()) {
      return new Node(game, sight, state, move, next);
    }
    return state == null ? first(next.state()) : then(move, next.state(), next::events);
  }

  /** The seat to move, {@link #CHANCE}, or -1 once the game is over. */
  public int turn() {
    return luck == null ? state().turn() : CHANCE;
  }

  /**
   * The state, with every hidden card.
   *
   * @throws BadInputException at a chance node, where a deal or a move is half done
   */
  public State<?> state() {
    if (luck != null) {
      throw new BadInputException("this is a chance node; choose one of its outcomes first");
    }
    return requireNonNull(state);
  }

  /** At a chance node, its outcomes in a fixed order, with their probabilities. Otherwise empty. */
  public Map<String, Double> chanceOutcomes() {
    return luck == null ? Map.of() : luck.odds();
  }

  /**
   * The node after a move, which is a chance node if the move takes a card.
   *
   * @throws BadInputException if the move is not legal, or this is a chance node
   */
  @CheckReturnValue
  public Node play(Move played) {
    State<?> before = state();
    State<?> after = before.play(played);
    return game.usesChance() && played.id() >= 0
        ? new Node(game, sight, before, played, null).settled(source(game).luck(before, played))
        : then(played, after, seat -> before.events(played, seat));
  }

  /**
   * The node after one of the {@link #chanceOutcomes()}.
   *
   * @throws BadInputException for any other
   */
  @CheckReturnValue
  public Node resolve(String outcome) {
    if (luck == null) {
      throw new BadInputException("this is no chance node, so it has no outcome to choose");
    }
    if (!luck.odds().containsKey(outcome)) {
      throw Checks.unknown(outcome, "an outcome here", luck.odds().keySet());
    }
    return settled(luck.after(outcome));
  }

  /**
   * A key with perfect recall: the seat's first view, then a line for each move, with the events
   * that it saw. Two histories have the same key only if the seat cannot tell them apart. At a
   * chance node it is the key from before the move.
   */
  public String informationKey(int seat) {
    Checks.within("a seat", seat, 0, game.seats() - 1);
    List<String> lines = new ArrayList<>();
    for (Sight step = sight; step != null; step = step.earlier) {
      lines.add(step.line(seat));
    }
    Collections.reverse(lines);
    return Text.join("\n", lines);
  }

  /** All that a seat, or the spectator, has seen the moves do, oldest first. */
  public List<Event> events(int seat) {
    Checks.within("a seat", seat, View.SPECTATOR, game.seats() - 1);
    List<List<? extends Event>> steps = new ArrayList<>();
    for (Sight step = sight; step != null; step = step.earlier) {
      steps.add(step.events.apply(seat));
    }
    Collections.reverse(steps);
    List<Event> events = new ArrayList<>();
    steps.forEach(events::addAll);
    return events;
  }

  /**
   * A seat's view and events together, from which to sample the hidden cards.
   *
   * @throws BadInputException at a chance node
   */
  public Recall recall(int seat) {
    return Recall.of(state().view(seat), events(seat));
  }

  /**
   * The mover's turn, to ask an agent. The seed and what the mover has seen fix its dice.
   *
   * @throws BadInputException unless a seat is to move
   */
  public Turn<View> turnFor(long seed) {
    View view = state().view(turn());
    long dice = Chance.mix(seed, view.toString().hashCode());
    return Turn.seeded(view, events(turn()), dice, 0);
  }

  /** A new array of rewards by seat, as {@link Environment#rewards()} gives them. */
  public double[] rewards() {
    return turn() == -1 ? Payoffs.of(state().outcome()) : new double[game.seats()];
  }
}
