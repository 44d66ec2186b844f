package games.iroko.js.standin;

/** Joins JavaScript's own strings, where TeaVM's would copy each character twice. */
public final class StringJoiner {
  private final String separator;
  private final Joined text = new Joined();
  private boolean separates;

  /** As the JDK's. */
  public StringJoiner(CharSequence separator) {
    this.separator = separator.toString();
  }

  /** As the JDK's. */
  public StringJoiner add(CharSequence part) {
    if (separates) {
      text.add(separator);
    }
    text.add(part.toString());
    separates = !separator.isEmpty();
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
