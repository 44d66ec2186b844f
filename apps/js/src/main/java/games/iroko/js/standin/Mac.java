package games.iroko.js.standin;

import java.security.NoSuchAlgorithmException;

/** HMAC with SHA-256. */
public final class Mac {
  private byte[] key = {};

  private Mac() {}

  /** A new one, if the algorithm is {@code HmacSHA256}. */
  public static Mac getInstance(String algorithm) throws NoSuchAlgorithmException {
    if (!algorithm.equals("HmacSHA256")) {
      throw new NoSuchAlgorithmException(algorithm);
    }
    return new Mac();
  }

  /** Takes the key. */
  public void init(Key secret) {
    key = secret.getEncoded();
  }

  /** The code of a whole message. */
  public byte[] doFinal(byte[] message) {
    return Hashes.Installed.get().hmac(key, message);
  }
}
