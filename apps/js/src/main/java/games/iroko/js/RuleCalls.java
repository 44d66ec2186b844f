package games.iroko.js;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Violation;
import games.iroko.core.search.Soundness;
import games.iroko.core.spi.Checks;
import games.iroko.whot.Card;
import games.iroko.whot.Choices;
import games.iroko.whot.Command;
import games.iroko.whot.Flag;
import games.iroko.whot.HouseRule;
import games.iroko.whot.OpenTable;
import games.iroko.whot.Scores;
import games.iroko.whot.Shape;
import games.iroko.whot.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the package asks to define a house rule, and what the rule's hooks ask of the table. */
public final class RuleCalls {

  private RuleCalls() {}

  /** The hooks of one rule. */
  @JSFunctor
  public interface Hooks extends JSObject {
    /** Runs one, and gives {@code =} and its result, or {@code !} and what it threw. */
    String run(String hook, String text, int seat, int usual);
  }

  /** A new rule, which has the hooks with those names. */
  @JSExport
  public static Object create(String name, String sentence, String[] written, Hooks hooks) {
    return new ScriptedRule(name, sentence, Arrays.asList(written), hooks);
  }

  /** Gives it a {@code move}, a {@code note} or a {@code sentence}. */
  @JSExport
  public static void declare(Object rule, String kind, String name, String text, int highest) {
    ((ScriptedRule) rule).declare(kind, name, text, highest);
  }

  /** Makes it known by its name. */
  @JSExport
  public static void register(Object rule) {
    HouseRule.register((ScriptedRule) rule);
    Recent.forgetAll();
  }

  /** Plays seeded games, which must end, repeat, and read back as text. */
  @JSExport
  public static void check(String rules) {
    Soundness.check(GameCalls.named(rules));
  }

  /** Calls the method with that name on the table that the running hook was given. */
  @JSExport
  public static JSObject use(
      String method, String word, String text, String reason, int one, int other) {
    OpenTable table = ScriptedRule.shown;
    ScriptedRule rule = ScriptedRule.running;
    if (table == null || rule == null) {
      throw new BadInputException("a rule may use the table only while its hook runs");
    }
    Object read = read(table, rule, method, word, one);
    if (read == null && table instanceof Choices choices) {
      read = choose(choices, method, word, Violation.of(text, reason), one);
    } else if (read == null && table instanceof Table move) {
      read = act(move, rule, method, word, one, other);
    } else if (read == null && table instanceof Scores scores) {
      read = method.equals("score") ? (Object) scores.score(one) : (Object) scores.wentOut(one);
    }
    return Plain.of(requireNonNull(read));
  }

  private static @Nullable Object read(
      OpenTable table, ScriptedRule rule, String method, String word, int seat) {
    return switch (method) {
      case "seats" -> table.seats();
      case "turn" -> table.turn();
      case "next" -> table.next(seat);
      case "plays" -> table.plays(seat);
      case "handSize" -> table.handSize(seat);
      case "top" -> table.top();
      case "calledShape" -> table.calledShape().map(Shape::toString).orElse("");
      case "pile" -> table.pile();
      case "marketSize" -> table.marketSize();
      case "debt" -> table.debt();
      case "has" -> table.has(Checks.constant(word, Flag.values(), "a flag"));
      case "face" -> GameCalls.face(table.rules(), Card.parse(word));
      case "note" -> table.note(rule.note(word));
      default -> null;
    };
  }

  private static Object choose(
      Choices choices, String method, String move, Violation why, int rank) {
    boolean isWhot = move.equals(Card.WHOT.toString());
    return switch (method) {
      case "hand" -> choices.hand();
      case "canPlay" -> choices.canPlay();
      case "isLegal" -> isWhot ? choices.isLegal(Card.WHOT) : choices.isLegal(move);
      case "allow" -> done(isWhot ? () -> choices.allow(Card.WHOT) : () -> choices.allow(move));
      case "urge" -> done(() -> choices.urge(move, rank));
      case "forbid" ->
          done(isWhot ? () -> choices.forbid(Card.WHOT, why) : () -> choices.forbid(move, why));
      case "forbidAll" -> done(() -> choices.forbidAll(why));
      default -> throw misplaced(method);
    };
  }

  private static Object act(
      Table table, ScriptedRule rule, String method, String word, int one, int other) {
    return switch (method) {
      case "mover" -> table.mover();
      case "move" -> table.move();
      case "is" -> table.is(word);
      case "playsCard" ->
          word.isEmpty()
              ? table.playsCard()
              : table.playsCard(Checks.constant(word, Command.values(), "a command"));
      case "owed" -> table.owed();
      case "isGoingOut" -> table.isGoingOut();
      case "setNote" -> done(() -> table.setNote(rule.note(word), one));
      case "take" -> done(() -> table.take(one, other));
      case "setDebt" -> done(() -> table.setDebt(one));
      case "giveTurn" -> done(() -> table.giveTurn(one));
      case "skipTurn" -> done(table::skipTurn);
      case "swapHands" -> done(() -> table.swapHands(one, other));
      case "holdBackWin" -> done(() -> table.holdBackWin(one, rule.sentence(word)));
      case "holdBackPenalty" -> done(table::holdBackPenalty);
      case "announce" -> done(() -> table.announce(one, rule.sentence(word), other));
      default -> throw misplaced(method);
    };
  }

  private static Object done(Runnable verb) {
    verb.run();
    return true;
  }

  private static BadInputException misplaced(String method) {
    return new BadInputException(method + " belongs to the table of another hook");
  }
}
