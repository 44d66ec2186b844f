package games.iroko.js;

import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Recall;
import games.iroko.core.spi.Data;
import games.iroko.whot.Card;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What the package's {@code Game} asks. */
public final class GameCalls {
  private static final Recent<Game<?>> GAMES = new Recent<>();

  private GameCalls() {}

  private static Game<?> of(Object game) {
    return (Game<?>) game;
  }

  static Game<?> named(String rules) {
    return GAMES.get(rules, () -> Games.parse(rules));
  }

  /** The game of some rules text. */
  @JSExport
  public static Object parse(String rules) {
    return named(rules);
  }

  /** What every game says of itself at little cost. */
  @JSExport
  public static JSObject facts(Object game) {
    Game<?> rules = of(game);
    return Plain.of(
        Data.of(
            "name", rules.name(),
            "rules", rules,
            "seats", rules.seats(),
            "observationSize", rules.observationSize(),
            "observationVersion", rules.observationVersion()));
  }

  /** Every move, by action id. */
  @JSExport
  public static JSObject moves(Object game) {
    return Plain.of(of(game).moves());
  }

  /** The label of every move, by its name. */
  @JSExport
  public static JSObject moveLabels(Object game) {
    Map<Move, String> labels = new LinkedHashMap<>();
    of(game).moves().forEach(move -> labels.put(move, move.label()));
    return Plain.of(labels);
  }

  /** The rules in force, as sentences. */
  @JSExport
  public static JSObject howToPlay(Object game) {
    return Plain.of(of(game).howToPlay());
  }

  /** The options and presets. */
  @JSExport
  public static JSObject options(Object game) {
    return Plain.of(of(game).settings().data());
  }

  /** The names of the machine players. */
  @JSExport
  public static JSObject players(Object game) {
    return Plain.of(Player.names(of(game)));
  }

  /** The face of each Whot card under the game's rules, by name. */
  @JSExport
  public static JSObject cards(Object game) {
    Map<Card, Object> faces = new LinkedHashMap<>();
    if (game instanceof Whot whot) {
      for (WhotMove move : whot.moves()) {
        move.card().ifPresent(card -> faces.put(card, face(whot.rules(), card)));
      }
    }
    return Plain.of(faces);
  }

  static Map<String, Object> face(WhotRules rules, Card card) {
    return Data.of(
        "label", card.label(),
        "shape", card.shape(),
        "number", card.number(),
        "points", card.points(),
        "command", rules.commandOf(card));
  }

  /** The data of an event's text. */
  @JSExport
  public static JSObject parseEvent(Object game, String text) {
    return Plain.of(of(game).parseEvent(text).data());
  }

  /** The version of its memory's layout. */
  @JSExport
  public static int memoryVersion(Object game) {
    return Recall.memoryVersion(of(game));
  }

  /** The sentence of an event's text. A seat beyond the names goes by its number. */
  @JSExport
  public static String sentence(Object game, String event, String[] names, boolean spoken) {
    Event told = of(game).parseEvent(event);
    IntFunction<String> name = seat -> seat < names.length ? names[seat] : "Seat " + seat;
    return spoken ? told.spoken(name) : told.sentence(name);
  }
}
