package games.iroko.js.standin;

import org.teavm.jso.JSBody;

/** The host's log, which SLF4J keeps on the JVM. */
public final class Log {
  private Log() {}

  /** Writes to the console, if there is one. */
  public static void warn(String words) {
    write(words);
  }

  @JSBody(params = "words", script = "if (typeof console !== 'undefined') console.warn(words);")
  private static native void write(String words);
}
