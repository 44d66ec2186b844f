package games.iroko.js;

import games.iroko.js.standin.Hashes;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;
import org.teavm.jso.JSObject;

/**
 * Where TeaVM starts for {@code iroko/host}, which is compiled apart so that no client downloads
 * it.
 */
@JSExportClasses({HostCalls.class, RuleCalls.class})
public final class HostEngine {
  private HostEngine() {}

  /** See {@link Engine#useHashes}. */
  @JSExport
  public static void useHashes(Hashes hashes) {
    Engine.useHashes(hashes);
  }

  /** See {@link Engine#refusal}. */
  @JSExport
  public static @Nullable JSObject refusal(Engine.Thrower caught) {
    return Engine.refusal(caught);
  }
}
