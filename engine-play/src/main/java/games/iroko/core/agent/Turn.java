package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.internal.LazyList;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * All that an agent is given when it must move.
 *
 * @param <V> the game's type of view
 */
public final class Turn<V extends View> {
  private final V view;
  private final List<Event> events;
  private final Dice dice;
  private final BooleanSupplier cancelled;

  /** The index of the legal move that {@code random} makes here, or -1 if the turn has no seed. */
  private final int publishedPick;

  private long game = -1;
  private boolean first;

  private Turn(
      V view, List<Event> events, Dice dice, int publishedPick, BooleanSupplier cancelled) {
    this.publishedPick = publishedPick;
    this.view = view;
    this.events = events;
    this.dice = dice;
    this.cancelled = cancelled;
  }

  /**
   * A turn for the view's seat, with the events that it has seen so far, oldest first.
   *
   * @throws BadInputException if that seat is not to move, or an event is of another table
   */
  public static <V extends View> Turn<V> of(V view, List<? extends Event> events, Dice dice) {
    if (view.legalMoves().isEmpty()) {
      throw new BadInputException(
          Message.of(
              "no-move-to-choose",
              "there is no move to choose: "
                  + (view.isOver()
                      ? "the game is over"
                      : "it is seat " + view.turn() + "'s turn")));
    }
    // A lazy list is the engine's own. A copy would work it out, and most agents never read it.
    List<? extends Event> kept =
        events instanceof LazyList ? events : checkedCopy(view.game(), events);
    return new Turn<>(view, Collections.unmodifiableList(kept), dice, -1, () -> false);
  }

  /**
   * The turn that a run gives at that move, counted from 0 over all seats, of the game with that
   * seed. The seed and the number fix the dice, so an agent decides here as it would in the run.
   *
   * @throws BadInputException if that seat is not to move, or an event is of another table
   */
  public static <V extends View> Turn<V> seeded(
      V view, List<? extends Event> events, long seed, int move) {
    MoveDice dice = new MoveDice(seed).atMove(move);
    Turn<V> turn = of(view, events, dice.forAgent());
    return new Turn<>(
        view, turn.events, turn.dice, dice.publishedPick(view.legalMoves().size()), turn.cancelled);
  }

  int publishedPick() {
    return publishedPick < 0 ? dice.below(view.legalMoves().size()) : publishedPick;
  }

  static List<Event> checkedCopy(Game<?> game, List<? extends Event> events) {
    List<Event> copy = new ArrayList<>(events);
    for (int index = 0; index < copy.size(); index++) {
      if (!game.canHappen(copy.get(index))) {
        String event = copy.get(index).toString();
        throw new BadInputException(
            Message.of(
                "other-table",
                "event " + index + ", " + Text.quote(event) + ", cannot happen in '" + game + "'",
                "text",
                event,
                "rules",
                game));
      }
    }
    return copy;
  }

  /** This turn with a signal on which a search stops and gives its best move so far. */
  @CheckReturnValue
  public Turn<V> cancelledWhen(BooleanSupplier signal) {
    Turn<V> turn = new Turn<>(view, events, dice, publishedPick, signal);
    turn.game = game;
    turn.first = first;
    return turn;
  }

  /** For a host of many games: this turn with a {@link #game()} and an {@link #isFirst()}. */
  @CheckReturnValue
  public Turn<V> inGame(long number, boolean isFirst) {
    Turn<V> turn = cancelledWhen(cancelled);
    turn.game = number;
    turn.first = isFirst;
    return turn;
  }

  /** For a {@link BatchAgent}: the game's number in a run, or its slot in a batch. Otherwise -1. */
  public long game() {
    return game;
  }

  /** For a {@link BatchAgent}: whether this seat is asked for the first time in this game. */
  public boolean isFirst() {
    return first;
  }

  /**
   * Asks an agent, and holds its answer to the rules. Whatever the agent throws passes through.
   *
   * @throws IllegalMoveException if it chose a move that is not legal
   */
  public Decision ask(Agent<? super V> agent) {
    return checked(agent.decide(this));
  }

  /** The same for a decision that was fetched in another way, as from a {@link BatchAgent}. */
  public Decision checked(Decision decision) {
    Move move = requireNonNull(decision, "the agent returned null").move();
    // A move of the agent's own making is its code too, so the game is not shown it.
    if (!isAmong(view.legalMoves(), move)) {
      Optional<Violation> broken =
          isAmong(view.game().moves(), move) ? view.check(move) : Optional.empty();
      throw new IllegalMoveException(move.toString(), broken.orElse(Violation.General.NOT_ALLOWED));
    }
    return decision;
  }

  private static boolean isAmong(List<? extends Move> moves, Move move) {
    for (Move each : moves) {
      if (each.equals(move)) {
        return true;
      }
    }
    return false;
  }

  /** What the seat knows now. */
  public V view() {
    return view;
  }

  /** What the seat has seen happen, oldest first. */
  public List<Event> events() {
    return events;
  }

  /** The same events as the game's own type, such as {@code WhotEvent.class}. */
  public <E extends Event> List<E> events(Class<E> type) {
    return Lists.cast(events, type);
  }

  /** The view and the events together, to sample from or to observe. */
  public Recall recall() {
    return new Recall(view, events, false);
  }

  /** The agent's randomness. */
  public Dice dice() {
    return dice;
  }

  /** Whether the host wants an answer now. */
  public boolean isCancelled() {
    return cancelled.getAsBoolean();
  }
}
