package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Violation;
import games.iroko.core.spi.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of a kernel that only a game with added rules has. It holds their notes and the legal
 * moves, and plays each move between their hooks.
 */
final class AddedPlay {
  /** The market is finite, so a game that never ends must come to move no card at all. */
  private static final int MOST_IDLE_MOVES = 1_000;

  private final WhotKernel kernel;
  private final AddedRules added;
  private final Choices choices;
  private final Table table;
  private final Scores scores;

  final int[] notes;

  /** Derived, by {@link #choose}: the legal moves, and the one that built-in players make or -1. */
  long legal;

  int urged = -1;

  /** The moves in a row that have moved no card. It serves only to find a fault. */
  private int idle;

  /**
   * The rule whose hook is running, and the last that did anything, which is blamed for a dead end.
   */
  HouseRule asking;

  private HouseRule actor;

  // The rest describes the move that is being played, or was played last.
  int action = -1;
  int mover;
  int owed;
  boolean isDone;
  boolean goingOut;
  boolean sparesPenalty;
  @Nullable EventLog log;

  /** A bit for each note that it has set. */
  int written;

  /**
   * The cards that the mover takes in place of a win, or 0, with the rule that says so and its
   * words.
   */
  int insteadOfWin;

  private HouseRule holder;
  private @Nullable Message whyNoWin;

  AddedPlay(WhotKernel kernel, AddedRules added) {
    this.kernel = kernel;
    this.added = added;
    notes = new int[added.notes.length];
    asking = added.rules[0];
    actor = asking;
    holder = asking;
    choices = new Choices(kernel, this);
    table = new Table(kernel, this);
    scores = new Scores(kernel, this);
  }

  void acted() {
    actor = asking;
  }

  void holdBackWin(int cards, Message why) {
    if (cards > insteadOfWin) {
      insteadOfWin = cards;
      holder = asking;
      whyNoWin = why;
    }
  }

  /** Gives the mover the cards that it takes in place of a win. */
  void takeInsteadOfWin() {
    if (log != null && kernel.turn >= 0) {
      log.announce(mover, holder, requireNonNull(whyNoWin), insteadOfWin);
    }
    kernel.take(mover, insteadOfWin, WhotEvent.Kind.TAKE, log);
  }

  void start() {
    action = -1;
    idle = 0;
    Arrays.fill(notes, 0);
    goOn();
  }

  /** Plays a legal move. The kernel leaves the end of the deal to this method. */
  void play(int move, @Nullable EventLog events) {
    begin(move, events);
    int drawn = kernel.drawn;
    if (move >= Actions.FIRST_ADDED && log != null) {
      log.add(WhotEvent.Kind.SAY, mover, 0).word = added.moves.get(move).toString();
    }
    hooks();
    if (kernel.turn >= 0 && move < Actions.FIRST_ADDED) {
      kernel.play(move, log);
    }
    isDone = true;
    hooks();
    idle = move < Actions.DRAW || drawn != kernel.drawn ? 0 : idle + 1;
    end();
    log = null;
    goOn();
  }

  private void begin(int move, @Nullable EventLog events) {
    action = move;
    log = events;
    mover = kernel.turn;
    owed = kernel.debt;
    isDone = false;
    goingOut = false;
    sparesPenalty = false;
    insteadOfWin = 0;
    written = 0;
  }

  private void hooks() {
    try {
      for (int i = 0; i < added.rules.length && kernel.turn >= 0; i++) {
        asking = added.rules[i];
        if (isDone) {
          asking.after(table);
        } else {
          asking.before(table);
        }
      }
    } catch (RuntimeException | AssertionError | StackOverflowError cause) {
      throw AddedRules.fault(asking, when(), cause);
    }
  }

  private void end() {
    int deal = kernel.round();
    if (goingOut) {
      kernel.goOut(mover, log);
    } else if (kernel.turn < 0) {
      kernel.closeDeal(log);
    } else {
      kernel.allow();
      if (log != null) {
        log.retellDebt(kernel, mover, owed);
      }
    }
    forget(kernel.round() != deal);
  }

  /** Goes on once a seat has left, which may have been the one to move. */
  void left(boolean hadTheTurn) {
    action = -1;
    written = hadTheTurn ? 0 : -1;
    forget(false);
    goOn();
  }

  private void forget(boolean dealIsNew) {
    for (int i = 0; i < notes.length; i++) {
      Note.Lasts lasts = added.notes[i].lasts;
      boolean spent = lasts == Note.Lasts.ONE_MOVE && ((written >>> i) & 1) == 0;
      notes[i] = spent || (dealIsNew && lasts != Note.Lasts.GAME) ? 0 : notes[i];
    }
  }

  private void goOn() {
    choose();
    if (kernel.turn >= 0 && (legal == 0 || idle >= MOST_IDLE_MOVES)) {
      String why =
          legal == 0
              ? "it leaves seat " + kernel.turn + " with no move"
              : "it lets the game go on for ever, as no card has moved in 1,000 moves";
      throw AddedRules.fault(actor, when(), new BadInputException(why));
    }
  }

  /** Works out the legal moves. States are shared between threads, so none does it on demand. */
  void choose() {
    try {
      legal = kernel.turn < 0 ? 0 : choices.gather();
      urged = kernel.turn < 0 ? -1 : choices.urged;
    } catch (RuntimeException | AssertionError | StackOverflowError cause) {
      throw AddedRules.fault(asking, when(), cause);
    }
  }

  private String when() {
    return action < 0
        ? "before the next move"
        : "at the move " + Text.quote(added.moves.get(action).toString());
  }

  /** The reason for which a rule forbids an action, if one does. Ask it of a copy. */
  Optional<Violation> whyNot(int doubted) {
    choices.doubted = doubted;
    choose();
    return Optional.ofNullable(choices.refusal);
  }

  /** See {@link HouseRule#standing}. It writes nothing, since shared states ask it. */
  int standing(int seat) {
    int standing = kernel.score(seat);
    for (HouseRule rule : added.rules) {
      try {
        standing = rule.standing(scores, seat, standing);
      } catch (RuntimeException cause) {
        throw AddedRules.fault(rule, "to rank seat " + seat, cause);
      }
    }
    return standing;
  }

  /** Each note's value by its key. */
  Map<String, Integer> notesByKey() {
    Map<String, Integer> values = new LinkedHashMap<>();
    for (int i = 0; i < notes.length; i++) {
      values.put(added.notes[i].key, notes[i]);
    }
    return Collections.unmodifiableMap(values);
  }

  void copyInto(AddedPlay to) {
    System.arraycopy(notes, 0, to.notes, 0, notes.length);
    to.legal = legal;
    to.urged = urged;
    to.idle = idle;
    to.action = -1;
  }
}
