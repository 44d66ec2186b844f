package games.iroko.js.standin;

/** A secret key. */
public interface Key {
  /** The key's bytes. */
  byte[] getEncoded();
}
