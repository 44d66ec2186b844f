package games.iroko.core;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * A chance with a secret key. The npm package supplies its own stand-ins for {@code javax.crypto}.
 */
final class KeyedChance extends Chance {
  private static final String HMAC = "HmacSHA256";
  private static final String HEX = "0123456789abcdef";
  private static final int DIGITS = 64;

  /** Immutable, so that threads may share the array with no lock. */
  private static final class Word {
    final long n;
    final long value;

    Word(long n, long value) {
      this.n = n;
      this.value = value;
    }
  }

  /** A move is played again for each seat's events, and takes the same words. */
  private final @Nullable Word[] latest = new Word[4];

  private final String hex;
  private final SecretKeySpec key;

  KeyedChance(String digits) {
    hex = digits.trim().toLowerCase(Locale.ROOT);
    if (hex.length() != DIGITS || hex.chars().anyMatch(digit -> HEX.indexOf(digit) < 0)) {
      // Nearly a key is nearly as secret, so the message does not quote it.
      throw new BadInputException(
          Message.of("bad-key", "a key must be exactly 64 hex digits (0-9, a-f)"));
    }
    byte[] bytes = new byte[DIGITS / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
    }
    key = new SecretKeySpec(bytes, HMAC);
  }

  static KeyedChance fresh() {
    byte[] bytes = new byte[DIGITS / 2];
    new SecureRandom().nextBytes(bytes);
    StringBuilder digits = new StringBuilder();
    for (byte each : bytes) {
      digits.append(HEX.charAt((each >> 4) & 15)).append(HEX.charAt(each & 15));
    }
    return new KeyedChance(digits.toString());
  }

  @Override
  public long word(long n) {
    Word known = latest[(int) n & (latest.length - 1)];
    if (known == null || known.n != n) {
      known = new Word(n, hmac(n));
      latest[(int) n & (latest.length - 1)] = known;
    }
    return known.value;
  }

  private long hmac(long n) {
    try {
      Mac mac = Mac.getInstance(HMAC); // A Mac is mutable, and a chance is shared between threads.
      mac.init(key);
      return ByteBuffer.wrap(mac.doFinal(ByteBuffer.allocate(8).putLong(n).array())).getLong();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every Java platform has " + HMAC, e);
    }
  }

  @Override
  public Optional<String> key() {
    return Optional.of(hex);
  }
}
