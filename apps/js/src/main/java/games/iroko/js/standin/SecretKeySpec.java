package games.iroko.js.standin;

/** A key of given bytes. */
public final class SecretKeySpec implements Key {
  private final byte[] bytes;

  /** The key with these bytes, which serves any algorithm. */
  public SecretKeySpec(byte[] bytes, String algorithm) {
    this.bytes = bytes.clone();
  }

  @Override
  public byte[] getEncoded() {
    return bytes.clone();
  }
}
