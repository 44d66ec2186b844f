package games.iroko.js.crypto;

/** A secret key. */
public interface Key {
  /** The key's bytes. */
  byte[] getEncoded();
}
