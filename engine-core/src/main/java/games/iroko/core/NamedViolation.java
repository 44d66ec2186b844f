package games.iroko.core;

import java.io.Serializable;

/** See {@link Violation#of}. */
final class NamedViolation implements Violation, Serializable {
  private static final long serialVersionUID = 1;

  private final Message message;

  NamedViolation(Message message) {
    this.message = message;
  }

  @Override
  public String reason() {
    return message.toString();
  }

  @Override
  public String code() {
    return message.code();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof NamedViolation that && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return message.hashCode();
  }

  @Override
  public String toString() {
    return code();
  }
}
