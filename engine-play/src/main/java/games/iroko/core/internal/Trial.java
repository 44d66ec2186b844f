package games.iroko.core.internal;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Tries a game for the slips that would make a run or a search wrong with no sign of it. Each
 * refusal names the method at fault. The test kit plays all its games through here.
 */
public final class Trial {
  /** The code of a refusal that blames a game or an added rule, and not whoever met the fault. */
  public static final String FAULT = "faulty-game";

  private static final int GAMES = 12;

  /** Later moves of a game are only played, to see that it ends. */
  private static final int CHECKED_MOVES = 1_000;

  private static final int SAMPLED_EVERY = 7;
  private static final int MOST_SAMPLES = 200;
  private static final int MOST_REMEMBERED = 256;
  private static final Set<List<?>> PASSED = Collections.synchronizedSet(new HashSet<>());

  private final Game<?> game;
  private final long seed;
  private final List<Move> moves = new ArrayList<>();

  /** By move: the {@link #print} of a simulator that was never copied, reset or copied into. */
  private final List<Long> prints = new ArrayList<>();

  private String method = "start()";
  private boolean guessesVary;
  private boolean guessesErr;

  private Trial(Game<?> game, long seed) {
    this.game = game;
    this.seed = seed;
  }

  /** Whether a game is one of Iroko's own, which its tests have tried. */
  public static boolean isBuiltIn(Game<?> game) {
    return Games.provider(game.name()).orElse(null) instanceof Shipped own
        && !own.hasUsersCode(game);
  }

  /**
   * Tries a few random games, unless the game is built in or has passed already.
   *
   * @throws BadInputException if it fails
   */
  public static void require(Game<?> game) {
    List<?> key = List.of(game.getClass(), game.toString());
    if (PASSED.contains(key) || isBuiltIn(game)) {
      return;
    }
    playSeveral(game);
    if (PASSED.size() >= MOST_REMEMBERED) {
      PASSED.clear();
    }
    PASSED.add(key);
  }

  /** Tries a few games. In every second one, a move that the game urges is always made. */
  public static void playSeveral(Game<?> game) {
    int moves = 0;
    for (long seed = 0; seed < GAMES && moves < GAMES * CHECKED_MOVES; seed++) {
      Dice dice = Dice.seeded(~seed);
      boolean heeds = seed % 2 == 1;
      moves += play(game, seed, state -> choose(state, heeds, dice)).size();
    }
  }

  private static Move choose(State<?> state, boolean heeds, Dice dice) {
    int urged =
        heeds && Games.provider(state.game().name()).orElse(null) instanceof Shipped own
            ? own.urged(state)
            : -1;
    return urged >= 0
        ? state.game().moves().get(urged)
        : state.legalMoves().get(dice.below(state.legalMoves().size()));
  }

  /** Like {@link #play}, with random moves. */
  public static List<Move> playAtRandom(Game<?> game, long seed) {
    Dice dice = Dice.seeded(~seed);
    return play(game, seed, state -> choose(state, false, dice));
  }

  /**
   * Tries one game, whose moves a function chooses, and returns them.
   *
   * @throws BadInputException if it fails
   */
  public static List<Move> play(Game<?> game, long seed, Function<State<?>, Move> choice) {
    Trial trial = new Trial(game, seed);
    try {
      Simulator used = trial.playThrough(choice);
      trial.tryReset(used);
      trial.tryCopyInto(used);
      return trial.moves;
    } catch (RuntimeException cause) {
      throw isFault(cause) ? cause : trial.refusal(cause);
    }
  }

  /** Whether something that was thrown has the code {@link #FAULT}. */
  public static boolean isFault(Throwable thrown) {
    return thrown instanceof BadInputException refusal && refusal.message().code().equals(FAULT);
  }

  private BadInputException refusal(RuntimeException cause) {
    String why = cause instanceof BadInputException ? cause.getMessage() : Text.failure(cause);
    String words =
        Games.provider(game.name()).orElse(null) instanceof Shipped own && own.hasUsersCode(game)
            ? "does not repeat, with seed "
                + seed
                + "; an added rule must keep all that it remembers in its notes, and use no chance of its own"
            : "has a fault in " + method + ", with seed " + seed + ": " + why;
    BadInputException refusal =
        new BadInputException(Message.of(FAULT, "'" + game + "' " + words, "rules", game));
    refusal.initCause(cause);
    return refusal;
  }

  /** Plays one simulator beside a state, which is copied at each move, and returns it. */
  private Simulator playThrough(Function<State<?>, Move> choice) {
    State<?> state = game.start(Chance.seeded(seed));
    method = "copy()";
    Simulator real = state.simulator();
    while (true) {
      boolean close = moves.size() <= CHECKED_MOVES;
      tryTurn(real);
      if (close) {
        prints.add(print(real));
      }
      method = "copy()";
      Simulator copy = state.simulator();
      expect(
          copy.legal() == real.legal() && (!close || print(copy) == print(real)),
          "a copy differs from its original; copy every field that changes, here and in copyInto()");
      if (real.isOver()) {
        method = "guess()";
        expect(guessesVary || !guessesErr, "it always guesses the same; choose with roll()");
        return real;
      }
      if (close && game.usesChance() && moves.size() % SAMPLED_EVERY == 0) {
        tryGuess(state);
      }
      method = "turn()";
      Checks.goesOn(moves.size());
      method = "apply()";
      Move move = choice.apply(state);
      apply(move, real);
      if (close) {
        method = "copy()";
        expect(
            print(state.simulator()) == prints.get(moves.size()),
            "a move on a copy changes its original; copy each array");
        method = "hash()";
        expect(
            real.hash() != copy.hash() || print(real) == prints.get(moves.size()),
            "it is the same before and after " + move);
      }
      method = "apply()";
      state = state.play(move);
      moves.add(move);
    }
  }

  private void tryTurn(Simulator board) {
    method = "seats()";
    expect(board.seats() == game.seats(), "the game and its board give different numbers");
    method = "turn()";
    expect(board.turn() >= -1 && board.turn() < game.seats(), "it gives neither a seat nor -1");
    method = "legal()";
    expect(board.legal() != 0 || board.isOver(), "it gives no move, but turn() names a seat");
    expect(board.legal() == 0 || !board.isOver(), "it gives a move after turn() has given -1");
    expect(
        Long.SIZE - Long.numberOfLeadingZeros(board.legal()) <= game.moves().size(),
        "it gives an action id that the game lacks");
  }

  private void tryGuess(State<?> state) {
    method = "guess()";
    View view = state.view(state.turn());
    method = "hide()";
    expect(view.legalMoves().equals(state.legalMoves()), "it hides what decides the legal moves");
    method = "guess()";
    float[] seen = new float[game.observationSize()];
    state.simulator().observe(view.seat(), seen, 0);
    expect(Arrays.equals(seen, view.observation()), "a guess contradicts what the seat sees");
    Dice dice = Dice.seeded(moves.size());
    List<View> first = views(view.sample(dice));
    guessesErr |= !first.equals(views(state));
    int samples = guessesErr && !guessesVary ? MOST_SAMPLES : 1;
    for (int tried = 0; tried < samples && (tried == 0 || !guessesVary); tried++) {
      State<?> sample = game.parsePosition(view.sample(dice).toString(), Chance.seeded(0));
      expect(sample.view(view.seat()).equals(view), "a guess contradicts what the seat sees");
      guessesVary |= !views(sample).equals(first);
    }
  }

  private List<View> views(State<?> state) {
    return Data.bySeat(game.seats(), state::view);
  }

  private void tryReset(Simulator used) {
    method = "reset()";
    used.reset(seed);
    expect(follows(used, 0), "the game after it is not a new one; set every field that changes");
  }

  /**
   * Copies early and late positions into a board that stands later, and one that stands earlier.
   */
  private void tryCopyInto(Simulator used) {
    method = "copyInto()";
    Simulator original = game.start(Chance.seeded(seed)).simulator();
    int last = prints.size() - 1;
    for (int move = 0; move <= last; move++) {
      if (move % Math.max(1, last / 3) == 0 || move == last) {
        for (Simulator target : List.of(used, game.start(Chance.seeded(~seed)).simulator())) {
          original.copyInto(target);
          expect(
              follows(target, move),
              "the target differs from its original; copy every field that changes");
          expect(
              print(original) == prints.get(move),
              "a move on the target changes its original; copy each array");
        }
      }
      if (move < last) {
        apply(moves.get(move), original);
      }
    }
  }

  /** Whether a board stands at that move, and goes on from there as the real one did. */
  private boolean follows(Simulator board, int from) {
    for (int move = from; print(board) == prints.get(move); move++) {
      if (move == prints.size() - 1) {
        return true;
      }
      apply(moves.get(move), board);
    }
    return false;
  }

  /** Plays a move on a simulator, be it a seat's leaving or not. */
  public static void apply(Move move, Simulator board) {
    if (move instanceof Leave leave) {
      board.leave(leave.seat());
    } else {
      board.apply(move.id());
    }
  }

  /** A hash of all that a board tells of itself, since its own hash may miss a field too. */
  private static long print(Simulator board) {
    long print = Chance.mix(Chance.mix(board.hash(), board.legal()), board.turn());
    for (int seat = 0; seat < board.seats(); seat++) {
      print = Chance.mix(Chance.mix(print, board.score(seat)), board.rank(seat));
    }
    return board instanceof OpenGame.Board ? Chance.mix(print, board.toString().hashCode()) : print;
  }

  private static void expect(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(otherwise);
    }
  }
}
