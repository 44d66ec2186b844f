package games.iroko.core.record;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The only class that touches {@code MessageDigest}, which a browser build must supply. */
final class Sha256 {
  private Sha256() {}

  static byte[] of(byte[] bytes) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
