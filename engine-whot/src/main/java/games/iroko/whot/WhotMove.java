package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move of Whot. Besides those named here, a game has any that its rules add. */
public final class WhotMove implements Move {
  /** Take a card from the market, or all that are owed. */
  public static final WhotMove DRAW = new WhotMove(Actions.DRAW, "draw", null, null);

  /** Say "last card", under the house rules {@code last-card} and {@code semi-last-card}. */
  public static final WhotMove LAST_CARD = new WhotMove(Actions.LAST_CARD, "last-card", null, null);

  /** Close a double deck, or end the turn after a draw under {@code after-draw=play}. */
  public static final WhotMove PASS = new WhotMove(Actions.PASS, "pass", null, null);

  static final List<WhotMove> ALL = all();
  private static final Map<String, WhotMove> BY_TEXT = byText();

  private final int id;
  private final String text;
  private final String label;
  private final @Nullable Card card;
  private final @Nullable Shape called;

  private WhotMove(int id, String text, @Nullable Card card, @Nullable Shape called) {
    this.id = id;
    this.text = text;
    this.card = card;
    this.called = called;
    label =
        card == null
            ? Text.label(text)
            : card.label() + (called == null ? "" : ", calling " + called.plural);
  }

  private static List<WhotMove> all() {
    List<WhotMove> moves = new ArrayList<>();
    for (Card card : Card.ALL.subList(0, CardSet.ORDINARY)) {
      moves.add(new WhotMove(card.id, card.toString(), card, null));
    }
    for (Shape shape : Shape.ALL) {
      moves.add(new WhotMove(moves.size(), Card.WHOT + "-" + shape, Card.WHOT, shape));
    }
    moves.addAll(List.of(DRAW, LAST_CARD, PASS));
    return List.copyOf(moves);
  }

  private static Map<String, WhotMove> byText() {
    Map<String, WhotMove> moves = new HashMap<>(Map.of("market", DRAW));
    for (WhotMove move : ALL) {
      moves.put(move.text, move);
      moves.put(Card.bare(move.text), move);
    }
    return moves;
  }

  /**
   * The move that plays an ordinary card.
   *
   * @throws BadInputException for a Whot, which is played with {@link #whot}
   */
  public static WhotMove play(Card card) {
    if (card.equals(Card.WHOT)) {
      throw new BadInputException(
          Message.of(
              "whot-needs-shape",
              "a Whot must call a shape: whot-circle, whot-triangle, whot-cross, whot-square or whot-star"));
    }
    return ALL.get(card.id);
  }

  /** The move that plays a Whot and calls a shape. */
  public static WhotMove whot(Shape called) {
    return ALL.get(Actions.WHOT + called.ordinal());
  }

  static WhotMove added(int id, String name) {
    return new WhotMove(id, name, null, null);
  }

  /** Whether a record would read the name of an added move as something else. */
  static boolean isTaken(String name) {
    return BY_TEXT.containsKey(Card.bare(name)) || name.equals("whot") || name.startsWith("leave");
  }

  /** The usual move with just that text, if there is one. */
  static @Nullable WhotMove exactly(String text) {
    return BY_TEXT.get(text);
  }

  /** Reads a usual move as people type it. A refusal lists the game's moves that play no card. */
  static WhotMove parse(String text, List<WhotMove> cardless) {
    WhotMove move = BY_TEXT.get(Card.bare(text));
    if (move != null) {
      return move;
    }
    // Only a bare Whot is a card and no move, and play says what it lacks.
    return play(
        Card.find(text)
            .orElseThrow(
                () ->
                    new BadInputException(
                        Message.of(
                            "not-a-move",
                            Text.quote(text)
                                + " is not a move; write "
                                + Card.SHAPE_AND_NUMBER
                                + ", whot and a shape, "
                                + Text.join(", ", cardless.subList(0, cardless.size() - 1))
                                + " or "
                                + cardless.get(cardless.size() - 1),
                            "text",
                            text))));
  }

  @Override
  public int id() {
    return id;
  }

  @Override
  public String label() {
    return label;
  }

  /** The card that this move plays, if it plays one. */
  public Optional<Card> card() {
    return Optional.ofNullable(card);
  }

  /** The shape that this move calls, if it plays a Whot. */
  public Optional<Shape> calledShape() {
    return Optional.ofNullable(called);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WhotMove that
        && id == that.id
        && (id < Actions.FIRST_ADDED || text.equals(that.text));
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
