package games.iroko.core;

import games.iroko.core.base.Escapes;

/** Input that Iroko refuses. The message is one line, safe to print, that names the cause. */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Makes the exception, with any control characters of the message escaped. */
  public BadInputException(String message) {
    super(Escapes.printable(message));
  }
}
