package games.iroko.js;

import games.iroko.core.BadInputException;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.spi.ViewText;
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
    return Plain.of(of(view).data());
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

  /** The view's observation vector. */
  @JSExport
  public static float[] observation(String view) {
    return of(view).observation();
  }
}
