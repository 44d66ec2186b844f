package games.iroko.core;

/** Input that Iroko refuses. The message is one line, safe to print, that names the cause. */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Message message;

  /** Makes the exception with the code {@code bad-input}, and any control characters escaped. */
  public BadInputException(String message) {
    this(Message.of("bad-input", message));
  }

  /** Makes the exception for a message that has a code. */
  public BadInputException(Message message) {
    super(message.toString());
    this.message = message;
  }

  /** The cause as a code and its arguments. */
  public Message message() {
    return message;
  }
}
