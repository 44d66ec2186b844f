package games.iroko.js;

import games.iroko.core.BadInputException;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.Violation;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What a client that has only the text of its view asks. */
public final class ViewCalls {
  private ViewCalls() {}

  /** The view's data. */
  @JSExport
  public static JSObject parse(String view) {
    return Plain.of(Games.parseView(view).data());
  }

  /** Why the view's seat may not make the move, or null if it may. */
  @JSExport
  public static @Nullable JSObject check(String view, String move) {
    View seen = Games.parseView(view);
    try {
      Violation broken = seen.check(seen.game().parseMove(move)).orElse(null);
      return broken == null ? null : Plain.of(broken.data());
    } catch (BadInputException notAMove) {
      return Plain.of(notAMove.message().data());
    }
  }

  /** The view's observation vector. */
  @JSExport
  public static float[] observation(String view) {
    return Games.parseView(view).observation();
  }
}
