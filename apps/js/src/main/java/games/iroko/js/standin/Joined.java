package games.iroko.js.standin;

import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** A text of JavaScript's own. It stands apart, as a stand-in for the JDK can hold no script. */
public final class Joined {
  private JSString text = JSString.valueOf("");

  /** An empty text. */
  public Joined() {}

  /** Adds to its end. */
  public void add(String part) {
    text = joined(text, JSString.valueOf(part));
  }

  @JSBody(
      params = {"a", "b"},
      script = "return a + b;")
  private static native JSString joined(JSString a, JSString b);

  @Override
  public String toString() {
    return text.stringValue();
  }
}
