package games.iroko.js;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Recall;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.core.record.Samples;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** What the package's {@code Match} asks. A seed goes as text, which holds all 64 bits. */
public final class MatchCalls {
  private static final Recent<Player<View>> PLAYERS = new Recent<>();

  private MatchCalls() {}

  private static Match<?> of(Object match) {
    return (Match<?>) match;
  }

  static Agent<View> agent(Game<?> game, String player) {
    return PLAYERS.get(game + "\n" + player, () -> Player.named(game, player)).newAgent();
  }

  static long parseSeed(String text) {
    return Checks.number("the seed", text.trim(), Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** A new match, which is dealt securely if it has neither seed nor key. */
  @JSExport
  public static Object start(
      Object game, @Nullable String seed, @Nullable String key, @Nullable String position) {
    Game<?> rules = (Game<?>) game;
    Chance chance =
        seed != null
            ? Chance.seeded(parseSeed(seed))
            : key != null ? Chance.keyed(key) : rules.usesChance() ? Chance.secure() : diceOnly();
    return position == null ? Match.start(rules, chance) : Match.start(rules, position, chance);
  }

  /** In a game without chance, a key hides nothing, and only varies the machines' dice. */
  private static Chance diceOnly() {
    return Chance.keyed("0".repeat(56) + Long.toHexString((long) ((1 + Math.random()) * 0x1p28)));
  }

  /** The game being played. */
  @JSExport
  public static Object game(Object match) {
    return of(match).state().game();
  }

  /** The seat to move, or -1. */
  @JSExport
  public static int turn(Object match) {
    return of(match).state().turn();
  }

  /** The mover's legal moves. */
  @JSExport
  public static JSObject legal(Object match) {
    JSArray<JSString> names = new JSArray<>();
    for (Move move : of(match).state().legalMoves()) {
      names.push(JSString.valueOf(move.toString()));
    }
    return names;
  }

  /** By action id, 1 for a legal move and otherwise 0. */
  @JSExport
  public static byte[] actionMask(Object match) {
    State<?> state = of(match).state();
    byte[] mask = new byte[state.game().moves().size()];
    for (Move move : state.legalMoves()) {
      mask[move.id()] = 1;
    }
    return mask;
  }

  /** The moves so far. */
  @JSExport
  public static JSObject moves(Object match) {
    return Plain.of(of(match).moves());
  }

  /** The number of moves so far. */
  @JSExport
  public static int moveCount(Object match) {
    return of(match).length();
  }

  /** The position text. */
  @JSExport
  public static String position(Object match) {
    return of(match).state().toString();
  }

  /** The record. */
  @JSExport
  public static String record(Object match) {
    return of(match).toRecord();
  }

  /** How the game ended, or null while it goes on. */
  @JSExport
  public static @Nullable JSObject outcome(Object match) {
    State<?> state = of(match).state();
    return state.isOver() ? Plain.of(state.outcome().data()) : null;
  }

  /** Each seat's score so far. */
  @JSExport
  public static JSObject scores(Object match) {
    State<?> state = of(match).state();
    return Plain.of(Data.bySeat(state.game().seats(), state::score));
  }

  /** The seed, or null for a keyed match. */
  @JSExport
  public static @Nullable String seed(Object match) {
    OptionalLong seed = of(match).chance().seed();
    return seed.isPresent() ? Long.toString(seed.getAsLong()) : null;
  }

  /** The record's own tags as pairs, since one named {@code __proto__} cannot be assigned. */
  @JSExport
  public static JSObject tags(Object match) {
    return Plain.each(
        List.copyOf(of(match).tags().entrySet()), tag -> List.of(tag.getKey(), tag.getValue()));
  }

  /** The value of a tag, or null. */
  @JSExport
  public static @Nullable String tag(Object match, String name) {
    return of(match).tag(name).orElse(null);
  }

  /** The match with a tag. */
  @JSExport
  public static Object withTag(Object match, String name, String value) {
    return of(match).withTag(name, value);
  }

  /** The comment on the last move, or null. */
  @JSExport
  public static @Nullable String comment(Object match) {
    return of(match).comment().orElse(null);
  }

  /** The match with a comment on its last move. */
  @JSExport
  public static Object withComment(Object match, String text) {
    return of(match).withComment(text);
  }

  /** The name of the move with an action id. */
  @JSExport
  public static String moveNamed(Object match, int action) {
    return move(of(match), action).toString();
  }

  private static Move move(Match<?> match, int action) {
    List<? extends Move> moves = match.state().game().moves();
    return moves.get((int) Checks.within("an action", action, 0, moves.size() - 1));
  }

  /** The match after the mover's move with an action id. */
  @JSExport
  public static Object playAction(Object match, int action) {
    return of(match).play(move(of(match), action));
  }

  /** The match after a move that a seat offers. */
  @JSExport
  public static Object play(Object match, int seat, String move) {
    return of(match).play(seat, move);
  }

  /** The match after a move that a seat offers, having seen the update of that number. */
  @JSExport
  public static Object playAfter(Object match, int seat, String move, int seen) {
    return of(match).play(seat, move, seen);
  }

  /** The match after a seat leaves. */
  @JSExport
  public static Object leave(Object match, int seat) {
    return of(match).leave(seat);
  }

  /** The match after a seat resigns. */
  @JSExport
  public static Object forfeit(Object match, int seat) {
    return of(match).forfeit(seat);
  }

  /** The match before its last step. */
  @JSExport
  public static Object undo(Object match) {
    return of(match).undo();
  }

  /** The match after that many moves. */
  @JSExport
  public static Object at(Object match, int moves) {
    return of(match).at(moves);
  }

  /** A walk from that many moves on, for {@link #next}. */
  @JSExport
  public static Object walk(Object match, int from) {
    return of(match).walk(from).iterator();
  }

  /** The next match of a walk, or null after the last. */
  @JSExport
  public static @Nullable Object next(Object walk) {
    Iterator<?> matches = (Iterator<?>) walk;
    return matches.hasNext() ? matches.next() : null;
  }

  /** What a seat knows. */
  @JSExport
  public static JSObject view(Object match, int seat) {
    return Plain.of(of(match).view(seat));
  }

  /** What a seat knows, as numbers. */
  @JSExport
  public static float[] observation(Object match, int seat) {
    return of(match).view(seat).observation();
  }

  /** Everything that a seat has seen happen. */
  @JSExport
  public static JSObject events(Object match, int seat) {
    return Plain.each(of(match).events(seat), Event::data);
  }

  /** What a seat saw of the last step. */
  @JSExport
  public static JSObject lastEvents(Object match, int seat) {
    return Plain.each(of(match).lastEvents(seat), Event::data);
  }

  /** What a seat has missed since the update of that number. */
  @JSExport
  public static JSObject updatesSince(Object match, int seat, int seen) {
    return Plain.<Update<?>>each(of(match).updatesSince(seat, seen), Update::data);
  }

  /** A seat's observation with its memory. */
  @JSExport
  public static float[] remembered(Object match, int seat) {
    return of(match).recall(seat).observation();
  }

  /** A new match that agrees with all that a seat has seen. A finished one is its own sample. */
  @JSExport
  public static Object sample(Object match, int seat, String seed, boolean infers) {
    Recall recall = of(match).recall(seat);
    return of(match).state().isOver()
        ? match
        : Samples.match(infers ? recall.withInferences() : recall, parseSeed(seed));
  }

  /** A machine player's decision. With no seed, the match fixes its dice. */
  @JSExport
  public static JSObject ask(Object match, String player, @Nullable String seed) {

    Agent<View> agent = agent(of(match).state().game(), player);
    return Plain.of(
        (seed == null ? of(match).ask(agent) : of(match).ask(agent, parseSeed(seed))).data());
  }

  /** The coach's advice, on a budget of positions, or on its usual one for 0. */
  @JSExport
  public static JSObject analyse(Object match, int positions) {
    Match<?> now = of(match);
    return Plain.of((positions == 0 ? Analysis.of(now) : Analysis.of(now, positions)).data());
  }

  /** The review of a seat, on a budget of hints of so many positions, or on the usual one for 0. */
  @JSExport
  public static JSObject review(Object match, int seat, int positions, int hints) {
    Match<?> now = of(match);
    return Plain.of(
        (positions == 0 ? Review.of(now, seat) : Review.of(now, seat, positions, hints)).data());
  }
}
