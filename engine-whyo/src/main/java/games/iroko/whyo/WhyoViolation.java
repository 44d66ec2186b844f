package games.iroko.whyo;

import games.iroko.core.Violation;
import games.iroko.core.spi.Text;

/** A rule of Whyo that a move can break. */
public enum WhyoViolation implements Violation {
  /** A player sows only from holes that they own. */
  NOT_YOUR_HOLE("that hole belongs to the other player"),
  /** A sowing needs a counter. */
  EMPTY_HOLE("that hole is empty");

  private final String reason;

  WhyoViolation(String reason) {
    this.reason = reason;
  }

  @Override
  public String code() {
    return Text.word(this);
  }

  @Override
  public String reason() {
    return reason;
  }
}
