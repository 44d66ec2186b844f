package games.iroko.core.record;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Recall;
import games.iroko.core.agent.Turn;
import games.iroko.core.files.WholeFile;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Trial;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A game in progress: its start and its moves. Immutable, so each change returns a new match.
 *
 * <pre>{@code
 * Match<WhotView> match = Match.start(Whot.game("whot"), Chance.secure());
 * match = match.play(0, "draw");
 * }</pre>
 *
 * <ul>
 *   <li>To go on: {@link #play(int, String) play}, {@link #leave}, {@link #forfeit}, and {@link
 *       #ask} for a machine's move.
 *   <li>To guess what a seat cannot see: {@link #recall}.
 *   <li>To show a seat the game: {@link #view}, {@link #lastEvents(int) lastEvents}, {@link
 *       #events} and {@link #updatesSince}.
 *   <li>To look back: {@link #undo}, {@link #at}, {@link #walk} and {@link #moves}.
 *   <li>To keep it: {@link #toRecord}, {@link #save} and {@link #fromRecord(String) fromRecord},
 *       with any {@link #withTag tags} and {@link #withComment comments}.
 * </ul>
 *
 * @param <V> the game's type of view
 */
public final class Match<V extends View> {
  private final Start<V> start;
  private final Step<V> last;

  /** The state before the last move or the forfeit, from which its events are worked out. */
  private final State<V> previous;

  private final State<V> state;

  /** The seat that gave up after the last move, or -1. */
  private final int forfeiter;

  private Match(Start<V> start, Step<V> last, State<V> previous, State<V> state, int forfeiter) {
    this.start = start;
    this.last = last;
    this.previous = previous;
    this.state = state;
    this.forfeiter = forfeiter;
  }

  /** Starts a game. */
  public static <V extends View> Match<V> start(Game<V> game, Chance chance) {
    return from(new Start<>(game.start(requireNonNull(chance, "chance")), chance, "", Map.of()));
  }

  /**
   * Starts a game from position text.
   *
   * @throws BadInputException if the position is malformed or impossible
   */
  public static <V extends View> Match<V> start(Game<V> game, String position, Chance chance) {
    State<V> state = game.parsePosition(position, requireNonNull(chance, "chance"));
    return from(new Start<>(state, chance, state.toString(), Map.of()));
  }

  private static <V extends View> Match<V> from(Start<V> start) {
    return new Match<>(start, Step.first(start.state), start.state, start.state, -1);
  }

  /**
   * Loads the one record in the text. For files, and for many records, see {@link RecordReader}.
   *
   * @throws BadInputException with the line and the cause, if the record is wrong
   */
  public static Match<?> fromRecord(String text) {
    return RecordReader.of("record", text).only().replay();
  }

  /**
   * Like {@link #fromRecord(String)}, typed by a reader of rules text such as {@code Whot::game}.
   */
  public static <V extends View> Match<V> fromRecord(String text, Function<String, Game<V>> rules) {
    return RecordReader.of("record", text).only().replay(rules);
  }

  /** The state now. */
  public State<V> state() {
    return state;
  }

  /** The game's seed or key. Show it to no player before the end. */
  public Chance chance() {
    return start.chance;
  }

  /** What a seat, or the {@link View#SPECTATOR}, knows now. */
  public V view(int seat) {
    return state.view(seat);
  }

  /** The moves so far, with a {@link Leave} wherever a seat left. */
  public List<Move> moves() {
    return Collections.unmodifiableList(Lists.map(last.after(0), Step::move));
  }

  /** The number of {@link #moves()}, without listing them. */
  public int length() {
    return last.number;
  }

  /**
   * Plays a move for whoever is to move.
   *
   * @throws IllegalMoveException if the rules refuse it
   */
  @CheckReturnValue
  public Match<V> play(Move move) {
    State<V> next = state.play(move);
    return new Match<>(start, last.then(move, next), state, next, -1);
  }

  /**
   * Plays a move that a seat offers. A seat that is not to move is refused before any card is
   * looked at, so the refusal tells it nothing about another hand.
   *
   * @throws IllegalMoveException with a message that is safe to show that seat
   */
  @CheckReturnValue
  public Match<V> play(int seat, Move move) {
    return play(Offers.checked(state, seat, move));
  }

  /**
   * Like {@link #play(int, Move)}, for a move as a client sent it.
   *
   * @throws BadInputException with a message that is safe to show that seat
   */
  @CheckReturnValue
  public Match<V> play(int seat, String move) {
    return play(Offers.checked(state, seat, move));
  }

  /**
   * Like {@link #play(int, String)}, from a client whose last {@link Update} had that number. A
   * move that comes late or twice is refused as {@link Violation.General#STALE}.
   */
  @CheckReturnValue
  public Match<V> play(int seat, String move, int seen) {
    if (seen != number()) {
      throw new IllegalMoveException(move, Violation.General.STALE);
    }
    return play(seat, move);
  }

  /**
   * Takes a seat out at any moment, as {@link State#leave} does. The others play on, and a {@link
   * Leave} stands among the moves.
   *
   * @throws BadInputException if the game is over, or that seat no longer plays
   */
  @CheckReturnValue
  public Match<V> leave(int seat) {
    return state.game().allowsLeaving() ? play(Leave.of(seat)) : forfeit(seat);
  }

  /**
   * Ends the game for everyone because a seat resigned. It need not be that seat's turn.
   *
   * @throws BadInputException if the game is over already
   */
  @CheckReturnValue
  public Match<V> forfeit(int seat) {
    return new Match<>(start, last, state, state.forfeit(seat), seat);
  }

  /**
   * Takes back the forfeit, or else the last move.
   *
   * @throws BadInputException if there is neither
   */
  @CheckReturnValue
  public Match<V> undo() {
    if (forfeiter < 0 && length() == 0) {
      throw new BadInputException(Message.of("nothing-to-undo", "there is no move to take back"));
    }
    return at(forfeiter < 0 ? length() - 1 : length());
  }

  /** This match as it stood after that many moves, from 0 to all of them. */
  @CheckReturnValue
  public Match<V> at(int moves) {
    Checks.within("a number of moves", moves, 0, length());
    Step<V> step = last.back(moves);
    State<V> before = step.back(Math.max(0, moves - 1)).state();
    return new Match<>(start, step, before, moves == 0 ? before : before.play(step.move()), -1);
  }

  /**
   * This match as it stood after {@code from} moves, after each later one, and after any forfeit.
   * The walk takes time in proportion to its length.
   */
  public Iterable<Match<V>> walk(int from) {
    Match<V> first = at(from);
    return () -> new Walk<>(first, last.after(from), this);
  }

  /**
   * What a seat has missed since the update of that number, oldest first. For -1, that is
   * everything from the deal on. It takes time in proportion to what it returns.
   *
   * @throws BadInputException if this match has no update of that number
   */
  public List<Update<V>> updatesSince(int seat, int seen) {
    start.requireViewer(seat);
    return Update.since(this, seat, seen);
  }

  /** The number of this match's last {@link Update}: its moves, and one more for a forfeit. */
  int number() {
    return length() + (forfeiter < 0 ? 0 : 1);
  }

  /** This match one step on, where that step was recorded after its last one. */
  Match<V> after(Step<V> step) {
    return new Match<>(start, step, state, state.play(step.move()), -1);
  }

  /** What a seat saw of the first deal. A game from a position had none. */
  List<Event> dealEvents(int seat) {
    start.requireViewer(seat);
    return start.position.isEmpty() ? List.copyOf(start.state.startEvents(seat)) : List.of();
  }

  /**
   * All that a seat, or the {@link View#SPECTATOR}, has seen the moves do, oldest first. The first
   * deal is told by {@link #updatesSince update} 0.
   */
  public List<Event> events(int seat) {
    start.requireViewer(seat);
    List<Event> events = new EventCache<V>(seat).upTo(last);
    if (forfeiter >= 0) {
      events = new ArrayList<>(events);
      events.addAll(lastEvents(seat));
    }
    return Collections.unmodifiableList(events);
  }

  /** A seat's view and events together, from which to sample the hidden cards. */
  public Recall recall(int seat) {
    return Recall.of(view(seat), events(seat));
  }

  /** What a seat saw of the last move, or of the forfeit. Empty at the start. */
  public List<Event> lastEvents(int seat) {
    start.requireViewer(seat);
    if (forfeiter >= 0) {
      return List.copyOf(previous.forfeitEvents(forfeiter));
    }
    return length() == 0 ? List.of() : List.copyOf(previous.events(last.move(), seat));
  }

  /** The same events as the game's own type, such as {@code WhotEvent.class}. */
  public <E extends Event> List<E> lastEvents(int seat, Class<E> type) {
    return Lists.cast(lastEvents(seat), type);
  }

  /**
   * Asks an agent for the mover's move. The match's chance and the mover's view fix the agent's
   * dice, so they differ from deal to deal and from move to move, even in a match that was rebuilt
   * from its position.
   *
   * @throws BadInputException if the game is over
   */
  public Decision ask(Agent<? super V> agent) {
    // Only in a game that is not built in can a position recur, where the same dice would loop.
    int move = Trial.isBuiltIn(state.game()) ? 0 : length();
    return start.turn(last, state, start.seedFor(view(state.turn())), move).ask(agent);
  }

  /**
   * The same with a seed of your own. That seed and the number of moves so far fix the agent's
   * dice, as they do in a run. For an agent that you do not trust, give another seed than that of
   * the cards.
   *
   * @throws BadInputException if the game is over
   */
  public Decision ask(Agent<? super V> agent, long seed) {
    return turn(seed).ask(agent);
  }

  /**
   * The turn that {@link #ask(Agent, long)} gives an agent, for you to ask later or to make
   * cancellable.
   *
   * @throws BadInputException if the game is over
   */
  public Turn<V> turn(long seed) {
    return start.turn(last, state, seed, length());
  }

  /** The record's tags other than those of the format itself, in order. */
  public Map<String, String> tags() {
    return start.tags;
  }

  /** The value of one of the {@link #tags()}, whose name is matched in any letter case. */
  public Optional<String> tag(String name) {
    return start.tag(name);
  }

  /**
   * This match with a tag of your own, such as a player's name. The value may hold anything.
   *
   * @throws BadInputException if the name is not a word, or belongs to the format
   */
  @CheckReturnValue
  public Match<V> withTag(String name, String value) {
    return new Match<>(start.withTag(name, value), last, previous, state, forfeiter);
  }

  /**
   * The comment on the last move, or on the start if there is none. No update holds it, and {@code
   * equals} ignores it.
   */
  public Optional<String> comment() {
    return last.comment.isEmpty() ? Optional.empty() : Optional.of(last.comment);
  }

  /**
   * This match with any text as its {@link #comment()}, such as a clock, or with none if it is
   * empty.
   *
   * @throws BadInputException if the text has over 100,000 characters, or the match was forfeited
   */
  @CheckReturnValue
  public Match<V> withComment(String text) {
    Comments.check(text, forfeiter >= 0);
    return new Match<>(start, last.withComment(text), previous, state, forfeiter);
  }

  /**
   * The record of this match, which ends in a blank line so that records can follow each other. It
   * holds the seed or key, so show it to no player before the end.
   */
  public String toRecord() {
    return RecordText.write(start, last, state, forfeiter);
  }

  /**
   * Writes the record to a file, whole or not at all. One with a key is readable only by its owner.
   *
   * @throws UncheckedIOException if the file cannot be written
   */
  public void save(Path path) {
    WholeFile.write(path, start.chance.key().isPresent(), toRecord());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Match<?> that
        && start.equals(that.start)
        && forfeiter == that.forfeiter
        && moves().equals(that.moves());
  }

  @Override
  public int hashCode() {
    return 31 * state.hashCode() + length();
  }

  @Override
  public String toString() {
    return state.game() + " after " + length() + (length() == 1 ? " move" : " moves");
  }
}
