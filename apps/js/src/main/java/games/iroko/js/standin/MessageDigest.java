package games.iroko.js.standin;

import java.io.ByteArrayOutputStream;
import java.security.NoSuchAlgorithmException;

/** SHA-256. */
public final class MessageDigest {
  private final ByteArrayOutputStream message = new ByteArrayOutputStream();

  private MessageDigest() {}

  /** A new one, if the algorithm is {@code SHA-256}. */
  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    if (!algorithm.equals("SHA-256")) {
      throw new NoSuchAlgorithmException(algorithm);
    }
    return new MessageDigest();
  }

  /** Whether two arrays are equal, in a time that does not depend on where they differ. */
  public static boolean isEqual(byte[] one, byte[] other) {
    int difference = one.length ^ other.length;
    for (int at = 0; at < Math.min(one.length, other.length); at++) {
      difference |= one[at] ^ other[at];
    }
    return difference == 0;
  }

  /** Adds to the message. */
  public void update(byte[] part) {
    message.write(part, 0, part.length);
  }

  /** The hash of the message, after which a new one begins. */
  public byte[] digest() {
    byte[] hash = Hashes.Installed.get().sha256(message.toByteArray());
    message.reset();
    return hash;
  }

  /** The hash of the message with this as its last part. */
  public byte[] digest(byte[] last) {
    update(last);
    return digest();
  }
}
