package games.iroko.js.crypto;

import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** Joins JavaScript's own strings, where TeaVM's would copy each character twice. */
public final class StringJoiner {
  private final JSString separator;
  private JSString text = JSString.valueOf("");
  private boolean isEmpty = true;

  /** As the JDK's. */
  public StringJoiner(CharSequence separator) {
    this.separator = JSString.valueOf(separator.toString());
  }

  /** As the JDK's. */
  public StringJoiner add(CharSequence part) {
    text = joined(isEmpty ? text : joined(text, separator), JSString.valueOf(part.toString()));
    isEmpty = false;
    return this;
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
