package games.iroko.core;

import games.iroko.core.spi.Text;

/** A move that the rules refuse. Its message is safe to show to the seat that tried it. */
public final class IllegalMoveException extends BadInputException {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Every violation that Iroko makes is serializable.
  private final Violation violation;

  /** Makes the exception for a move, given as its text, and the rule that it breaks. */
  public IllegalMoveException(String move, Violation violation) {
    super(
        Message.of(
            violation.code(),
            Text.quote(move) + " is not legal: " + violation.reason(),
            "move",
            move));
    this.violation = violation;
  }

  /** The rule that was broken. */
  public Violation violation() {
    return violation;
  }
}
