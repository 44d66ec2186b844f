package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A card. There is one instance for each, and all Whot cards are the same one. */
public final class Card {
  /** The wild card, which bears the number 20. */
  public static final Card WHOT = new Card(CardSet.ORDINARY, null, 20);

  /** In card order, indexed by {@link #id}. */
  static final List<Card> ALL = all();

  private static final Map<String, Card> BY_BARE_TEXT =
      ALL.stream().collect(Collectors.toMap(card -> bare(card.text), card -> card));

  /** For an ordinary card, this is also the action id that plays it. */
  final int id;

  final @Nullable Shape shape;
  private final int number;
  private final String text;
  private final String label;

  /** Its text as it goes on a list. */
  final String afterComma;

  private Card(int id, @Nullable Shape shape, int number) {
    this.id = id;
    this.shape = shape;
    this.number = number;
    this.text = shape == null ? "whot" : shape + "-" + number;
    this.afterComma = "," + text;
    this.label = shape == null ? "Whot" : number + " of " + shape.plural;
  }

  private static List<Card> all() {
    List<Card> cards = new ArrayList<>();
    for (Shape shape : Shape.ALL) {
      for (int number : shape.numbers()) {
        cards.add(new Card(cards.size(), shape, number));
      }
    }
    cards.add(WHOT);
    return List.copyOf(cards);
  }

  /**
   * The card of that shape and number.
   *
   * @throws BadInputException if the deck has none
   */
  public static Card of(Shape shape, int number) {
    for (Card card : ALL) {
      if (card.shape == shape && card.number == number) {
        return card;
      }
    }
    throw noSuchCard(shape + " " + number, shape);
  }

  /**
   * Reads {@code circle-7} or {@code whot}, and also {@code Circle 7} or {@code circle7}.
   *
   * @throws BadInputException if the deck has no such card
   */
  public static Card parse(String text) {
    return find(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    Message.of(
                        "not-a-card",
                        Text.quote(text) + " is not a card; write whot, or " + SHAPE_AND_NUMBER,
                        "text",
                        text)));
  }

  static final String SHAPE_AND_NUMBER =
      "a shape (circle, triangle, cross, square or star) and a number, as in circle-7";

  /** Empty if the text does not start like a card at all. */
  static Optional<Card> find(String text) {
    String bare = bare(text);
    Card card = BY_BARE_TEXT.get(bare);
    if (card != null) {
      return Optional.of(card);
    }
    for (Shape shape : Shape.ALL) {
      if (bare.startsWith(shape.toString())) {
        throw noSuchCard(text, shape);
      }
    }
    return Optional.empty();
  }

  private static BadInputException noSuchCard(String text, Shape shape) {
    List<Integer> numbers = shape.numbers();
    int last = numbers.size() - 1;
    return new BadInputException(
        Message.of(
            "no-such-card",
            Text.quote(text)
                + " is not a card; "
                + shape.plural
                + " are "
                + Text.join(", ", numbers.subList(0, last))
                + " and "
                + numbers.get(last),
            "text",
            text,
            "shape",
            shape,
            "numbers",
            numbers));
  }

  /**
   * The text in lower case, without the first gap: "Circle - 7" is "circle7", but "star-1-1" stays
   * wrong.
   */
  static String bare(String text) {
    String words = String.join("-", Text.words(text)).replace('_', '-');
    int gap = words.indexOf('-');
    int end = Math.max(gap, 0);
    while (words.startsWith("-", end)) {
      end++;
    }
    return gap > 0 && Character.isLetter(words.charAt(gap - 1))
        ? words.substring(0, gap) + words.substring(end)
        : words;
  }

  /** This card in English: "7 of circles" or "Whot". */
  public String label() {
    return label;
  }

  /** The shape, or empty for a Whot. */
  public Optional<Shape> shape() {
    return Optional.ofNullable(shape);
  }

  /** The number on the card. */
  public int number() {
    return number;
  }

  /** What the card costs in a final hand: its number, doubled for a star. */
  public int points() {
    return shape == Shape.STAR ? 2 * number : number;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Card that && id == that.id;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return text;
  }
}
