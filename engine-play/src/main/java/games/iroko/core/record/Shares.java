package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Optional;

/**
 * A list of shares or of seals as text: the host's, then each seat's, with {@code -} for a machine.
 * Nearly a share is nearly as secret, so no refusal quotes one.
 */
final class Shares {
  static final String MACHINE = "-";
  private static final String HEX = "0123456789abcdef";
  private static final int DIGITS = 64;

  private Shares() {}

  /** The entries in lower case, or empty if the text is no such list. */
  static Optional<List<String>> parse(String text) {
    List<String> entries = Text.split(tidy(text), ',');
    boolean fits = entries.size() > 2 && isOne(entries.get(0));
    for (String entry : entries) {
      fits &= isOne(entry) || entry.equals(MACHINE);
    }
    return fits ? Optional.of(entries) : Optional.empty();
  }

  static List<String> require(String text, String what) {
    return parse(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    Message.of(
                        "bad-shares",
                        what
                            + " must be the host's and then one for each seat, with commas between:"
                            + " 64 hex digits each, or - for a machine")));
  }

  static String seal(String share) {
    String digits = tidy(share);
    if (!isOne(digits)) {
      throw new BadInputException(
          Message.of("bad-shares", "a share must be exactly 64 hex digits (0-9, a-f)"));
    }
    return digest(digits);
  }

  static String key(List<String> shares) {
    return digest(String.join("", shares).replace(MACHINE, ""));
  }

  /** Refuses shares that do not give the key, which is empty if the game has none. */
  static void requireKey(List<String> shares, Optional<String> key) {
    if (!key.map(Shares::tidy).equals(Optional.of(key(shares)))) {
      throw new BadInputException(
          Message.of("wrong-key", "the Shares do not give the Key that this game was dealt with"));
    }
  }

  private static String tidy(String text) {
    return String.join(" ", Text.words(text));
  }

  private static boolean isOne(String text) {
    return text.length() == DIGITS && text.chars().allMatch(digit -> HEX.indexOf(digit) >= 0);
  }

  /** The SHA-256 of the bytes that the digits spell, as digits. */
  private static String digest(String digits) {
    byte[] bytes = new byte[digits.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] =
          (byte) (HEX.indexOf(digits.charAt(2 * i)) << 4 | HEX.indexOf(digits.charAt(2 * i + 1)));
    }
    StringBuilder hash = new StringBuilder();
    for (byte each : Sha256.of(bytes)) {
      hash.append(HEX.charAt(each >> 4 & 15)).append(HEX.charAt(each & 15));
    }
    return hash.toString();
  }
}
