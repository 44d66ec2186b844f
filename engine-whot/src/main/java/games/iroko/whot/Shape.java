package games.iroko.whot;

import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.List;

/** The five shapes, in card order. */
public enum Shape {
  /** Twelve cards. */
  CIRCLE("circles", 1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
  /** Twelve cards. */
  TRIANGLE("triangles", 1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
  /** Nine cards. */
  CROSS("crosses", 1, 2, 3, 5, 7, 10, 11, 13, 14),
  /** Nine cards. */
  SQUARE("squares", 1, 2, 3, 5, 7, 10, 11, 13, 14),
  /** Seven cards, which count double in a score. */
  STAR("stars", 1, 2, 3, 4, 5, 7, 8);

  static final List<Shape> ALL = List.of(values());

  final String plural;
  private final String word = Text.word(this);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Integer> numbers;

  Shape(String plural, Integer... numbers) {
    this.plural = plural;
    this.numbers = List.of(numbers);
  }

  static Shape parse(String word) {
    return Checks.constant(word, values(), "a shape");
  }

  /** The numbers that the deck has in this shape, rising. */
  public List<Integer> numbers() {
    return numbers;
  }

  @Override
  public String toString() {
    return word;
  }
}
