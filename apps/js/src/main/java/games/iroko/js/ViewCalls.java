package games.iroko.js;

import games.iroko.core.BadInputException;
import games.iroko.core.Event;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Recall;
import games.iroko.core.agent.Turn;
import games.iroko.core.coach.Analysis;
import games.iroko.core.spi.ViewText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What a client that has only the text of its view asks. */
public final class ViewCalls {
  private ViewCalls() {}

  private static View of(String text) {
    return GameCalls.named(ViewText.rules(text)).parseView(text);
  }

  /** The view's data. */
  @JSExport
  public static JSObject parse(String view) {
    return Plain.of(of(view));
  }

  /** Why the view's seat may not make the move, or null if it may. */
  @JSExport
  public static @Nullable JSObject check(String view, String move) {
    View seen = of(view);
    try {
      Violation broken = seen.check(seen.game().parseMove(move)).orElse(null);
      return broken == null ? null : Plain.of(broken.data());
    } catch (BadInputException notAMove) {
      return Plain.of(notAMove.message().data());
    }
  }

  /** A machine player's decision. With no seed, the view fixes its dice. */
  @JSExport
  public static JSObject ask(String view, String[] events, String player, @Nullable String seed) {
    View seen = of(view);
    long dice = seed == null ? seen.toString().hashCode() : MatchCalls.parseSeed(seed);
    Turn<View> turn = Turn.seeded(seen, parseAll(seen, events), dice, events.length);
    return Plain.of(turn.ask(MatchCalls.agent(seen.game(), player)).data());
  }

  /** The coach's advice, on a budget of positions, or on its usual one for 0. */
  @JSExport
  public static JSObject analyse(String view, String[] events, int positions) {
    View seen = of(view);
    List<Event> past = parseAll(seen, events);
    return Plain.of(
        (positions == 0 ? Analysis.of(seen, past) : Analysis.of(seen, past, positions)).data());
  }

  /** The view's observation with the memory of those events. */
  @JSExport
  public static float[] remembered(String view, String[] events) {
    View seen = of(view);
    return Recall.of(seen, parseAll(seen, events)).observation();
  }

  private static List<Event> parseAll(View view, String[] events) {
    List<Event> all = new ArrayList<>();
    for (String event : events) {
      all.add(view.game().parseEvent(event));
    }
    return all;
  }

  /** The view's observation vector. */
  @JSExport
  public static float[] observation(String view) {
    return of(view).observation();
  }
}
