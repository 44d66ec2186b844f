package games.iroko.web;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The one function that the page's worker calls. */
public final class Bridge {
  private Bridge() {}

  /** Answers one of the {@link Questions}. Arguments that it does not take are empty. */
  @JSExport
  public static JSObject ask(String name, String text, String second, String third) {
    return Js.of(Questions.answer(name, text, second, third));
  }
}
