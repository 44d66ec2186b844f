package games.iroko.core.spi;

import games.iroko.core.View;

/** How a {@link View#picture(Pen) picture} names the seats and stresses its words. */
@FunctionalInterface
public interface Pen {
  /** Writes "Seat 0" and "Seat 1", with no styles. */
  Pen PLAIN = seat -> "Seat " + seat;

  /** What a seat is called. "You" fits as well as "Ada". */
  String name(int seat);

  /**
   * Some words in a style, which only repeats what the picture's text says. By default, the words.
   *
   * @param style {@code bold}, one of a terminal's eight colours such as {@code red}, or both with
   *     a comma between
   */
  default String styled(String style, String words) {
    return words;
  }
}
