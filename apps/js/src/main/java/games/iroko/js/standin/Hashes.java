package games.iroko.js.standin;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The hash functions that JavaScript provides. */
public interface Hashes extends JSObject {
  /** SHA-256. */
  byte[] sha256(byte[] message);

  /** HMAC with SHA-256. */
  byte[] hmac(byte[] key, byte[] message);

  /** Keeps the functions that the package hands over as it loads. */
  final class Installed {
    private static @Nullable Hashes hashes;

    private Installed() {}

    /** Keeps these from now on. */
    public static void set(Hashes given) {
      hashes = given;
    }

    static Hashes get() {
      return requireNonNull(hashes);
    }
  }
}
