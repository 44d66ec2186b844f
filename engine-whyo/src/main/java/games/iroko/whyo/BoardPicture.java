package games.iroko.whyo;

import games.iroko.core.spi.Pen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Draws the board in lines of text. */
final class BoardPicture {
  private final WhyoView view;
  private final Pen pen;
  private final List<String> lines = new ArrayList<>();

  private BoardPicture(WhyoView view, Pen pen) {
    this.view = view;
    this.pen = pen;
  }

  static List<String> of(WhyoView view, Pen pen) {
    BoardPicture picture = new BoardPicture(view, pen);
    picture.draw();
    return List.copyOf(picture.lines);
  }

  private void draw() {
    List<Hole> south = view.game().moves().subList(0, 6);
    List<Hole> north = new ArrayList<>(view.game().moves().subList(6, 12));
    Collections.reverse(north);
    String rim = "+----+----+----+----+----+----+";
    lines.add("Round " + view.round() + " of " + view.game().rules().rounds());
    lines.add(letters(north));
    lines.add(rim);
    lines.add(row(north, 1));
    lines.add(rim);
    lines.add(row(south, 0));
    lines.add(rim);
    lines.add(letters(south));
    view.extraHole()
        .ifPresent(
            hole ->
                lines.add(
                    "* " + hole + " is the extra hole. Its owner: " + pen.name(view.owner(hole))));
  }

  private String letters(List<Hole> holes) {
    StringBuilder letters = new StringBuilder();
    for (Hole hole : holes) {
      String letter =
          view.legalMoves().contains(hole) ? pen.styled("bold", hole.toString()) : hole.toString();
      letters
          .append("   ")
          .append(letter)
          .append(view.extraHole().equals(Optional.of(hole)) ? '*' : ' ');
    }
    int last = letters.length() - 1;
    return letters.charAt(last) == ' ' ? letters.substring(0, last) : letters.toString();
  }

  private String row(List<Hole> holes, int seat) {
    StringBuilder row = new StringBuilder("|");
    for (Hole hole : holes) {
      int count = view.counters(hole);
      row.append(count < 10 ? "  " : " ")
          .append(
              pen.styled(
                  view.owner(hole) == 0 ? "yellow" : "cyan",
                  count == 0 ? "." : Integer.toString(count)))
          .append(" |");
    }
    return row
        + "  "
        + pen.name(seat)
        + ": store "
        + view.store(seat)
        + ", rounds won "
        + view.roundsWon(seat);
  }
}
