package games.iroko.whot;

import games.iroko.core.View;
import games.iroko.core.spi.Pen;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Draws the table in lines of text. */
final class TablePicture {
  private static final int CARDS_IN_A_LINE = 5;

  private final WhotView view;
  private final Pen pen;
  private final List<String> lines = new ArrayList<>();

  private TablePicture(WhotView view, Pen pen) {
    this.view = view;
    this.pen = pen;
  }

  static List<String> of(WhotView view, Pen pen) {
    TablePicture picture = new TablePicture(view, pen);
    picture.draw();
    return List.copyOf(picture.lines);
  }

  private void draw() {
    WhotRules rules = view.game().rules();
    if (rules.mode() == WhotRules.Mode.POINTS) {
      lines.add("Deal " + view.deal() + ". A total of " + rules.target() + " is out.");
    } else if (rules.mode() == WhotRules.Mode.KNOCK_OUT) {
      lines.add("Deal " + view.deal() + ". The highest count is out.");
    }
    for (int seat = 0; seat < view.game().seats(); seat++) {
      if (seat != view.seat()) {
        hand(seat);
      }
    }
    String command =
        view.game().rules().commandOf(view.top()).map(each -> " (" + each + ")").orElse("");
    String called =
        view.calledShape()
            .map(shape -> ", calling " + pen.styled("bold," + colour(shape), shape.toString()))
            .orElse("");
    lines.add(
        "Top card: " + card(view.top()) + command + called + "    Market: " + view.marketSize());
    if (view.debt() > 0) {
      lines.add(
          pen.styled("bold,red", "Debt: ")
              + pen.name(view.turn())
              + " must pick "
              + view.debt()
              + (view.legalMoves().stream().anyMatch(move -> move.card().isPresent())
                  ? " or defend."
                  : "."));
    }
    if (view.legalMoves().contains(WhotMove.LAST_CARD)) {
      String cost = rules.added().isEmpty() ? "will take two cards" : "may have to take cards";
      lines.add("Say last-card before you play, or you " + cost + ".");
    }
    List<WhotMove> added = new ArrayList<>(view.legalMoves());
    added.removeIf(move -> move.id() < Actions.FIRST_ADDED);
    if (!added.isEmpty()) {
      lines.add("A house rule lets you say " + Text.join(" or ", added) + ".");
    }
    int seats = view.game().seats();
    if (rules.added().contains("teams") && view.seat() != View.SPECTATOR) {
      List<String> side = new ArrayList<>();
      for (int step = 2; step < seats; step += 2) {
        side.add(pen.name((view.seat() + step) % seats));
      }
      lines.add("On your side: " + Text.join(", ", side) + ".");
    }
    if (view.isOver() && view.playing().size() < view.game().seats()) {
      lines.add("Whoever went out, was knocked out or left keeps that place, whatever the score.");
    }
    view.notices().forEach(notice -> lines.add(notice.toString()));
    if (view.seat() != View.SPECTATOR) {
      hand(view.seat());
    }
  }

  private String standing(int seat) {
    OptionalInt place = view.place(seat);
    return (view.deal() > 1
            ? "total "
                + (view.isOver() ? view.outcome().scores().get(seat) : view.total(seat))
                + ", "
            : "")
        + (place.isPresent()
            ? "out of play, in place " + place.getAsInt()
            : view.handSize(seat) + (view.handSize(seat) == 1 ? " card" : " cards"));
  }

  /** A seat's standing, and its cards if they may be seen. Playable ones stand in brackets. */
  private void hand(int seat) {
    List<Card> hand = view.shownHand(seat).orElse(List.of());
    StringBuilder line = new StringBuilder(pen.name(seat) + " - " + standing(seat));
    for (int i = 0; i < hand.size(); i++) {
      if (i > 0 && i % CARDS_IN_A_LINE == 0) {
        lines.add(line.toString());
        line = new StringBuilder("  ");
      }
      Card card = hand.get(i);
      line.append(i == 0 ? ": " : "  ")
          .append(isPlayable(card) ? "[" + card(card) + "]" : card(card));
    }
    lines.add(line.toString());
  }

  private boolean isPlayable(Card card) {
    return view.legalMoves().stream().anyMatch(move -> move.card().equals(Optional.of(card)));
  }

  private String card(Card card) {
    return pen.styled(card.shape().map(TablePicture::colour).orElse("bold"), card.toString());
  }

  private static String colour(Shape shape) {
    return switch (shape) {
      case CIRCLE -> "red";
      case TRIANGLE -> "green";
      case CROSS -> "cyan";
      case SQUARE -> "magenta";
      case STAR -> "yellow";
    };
  }
}
