package games.iroko.js;

import games.iroko.core.BadInputException;
import games.iroko.js.standin.Hashes;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Where TeaVM starts. The file engine.ts declares the same functions for TypeScript. */
@JSExportClasses({
  GameCalls.class,
  GuestCalls.class,
  MatchCalls.class,
  RecordCalls.class,
  RuleCalls.class,
  ViewCalls.class
})
public final class Engine {
  private Engine() {}

  /** Takes the hash functions that stand in for the JDK's. */
  @JSExport
  public static void useHashes(Hashes hashes) {
    Hashes.Installed.set(hashes);
  }

  /** The message of a refusal that JavaScript caught, or null for any other failure. */
  @JSExport
  public static @Nullable JSObject refusal(Thrower caught) {
    try {
      caught.throwAgain();
      return null;
    } catch (BadInputException refusal) {
      return Plain.of(refusal.message().data());
    } catch (RuntimeException other) {
      return null;
    }
  }

  /** Only a Java {@code catch} can see into a Java exception, so JavaScript throws it back. */
  @JSFunctor
  public interface Thrower extends JSObject {
    /** Throws what was caught. */
    void throwAgain();
  }
}
