package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.View;
import games.iroko.core.spi.Text;
import games.iroko.whot.Card;
import games.iroko.whot.Shape;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotView;
import games.iroko.whyo.Hole;
import games.iroko.whyo.WhyoView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** Draws a view in the terminal. Colour only repeats what brackets and words say. */
public final class Pictures {
  private final Terminal terminal;
  private final IntFunction<String> names;

  private Pictures(Terminal terminal, IntFunction<String> names) {
    this.terminal = terminal;
    this.names = names;
  }

  /** Draws a board or a table, with those names for the seats, or else the game's own picture. */
  public static void draw(Terminal terminal, View view, IntFunction<String> names) {
    terminal.out().println();
    if (view instanceof WhyoView board) {
      new Pictures(terminal, names).board(board);
    } else if (view instanceof WhotView table) {
      new Pictures(terminal, names).table(table);
    } else {
      view.picture().forEach(line -> terminal.out().println("  " + Text.printable(line)));
    }
    terminal.out().println();
  }

  private void line(String text) {
    terminal.out().println(("  " + text).stripTrailing());
  }

  private void board(WhyoView view) {
    List<Hole> south = view.game().moves().subList(0, 6);
    List<Hole> north = new ArrayList<>(view.game().moves().subList(6, 12));
    Collections.reverse(north);
    String rim = "+" + "----+".repeat(6);
    line("Round " + view.round() + " of " + view.game().rules().rounds());
    line(letters(view, north));
    line(rim);
    line(row(view, north, 1));
    line(rim);
    line(row(view, south, 0));
    line(rim);
    line(letters(view, south));
    view.extraHole()
        .ifPresent(
            hole ->
                line(
                    "* "
                        + hole
                        + " is the extra hole. Its owner: "
                        + names.apply(view.owner(hole))));
  }

  private String letters(WhyoView view, List<Hole> holes) {
    StringBuilder letters = new StringBuilder();
    for (Hole hole : holes) {
      String letter =
          view.legalMoves().contains(hole)
              ? terminal.styled("bold", hole.toString())
              : hole.toString();
      letters
          .append("   ")
          .append(letter)
          .append(view.extraHole().equals(Optional.of(hole)) ? '*' : ' ');
    }
    return letters.toString();
  }

  private String row(WhyoView view, List<Hole> holes, int seat) {
    StringBuilder row = new StringBuilder("|");
    for (Hole hole : holes) {
      int count = view.counters(hole);
      row.append(count < 10 ? "  " : " ")
          .append(
              terminal.styled(
                  view.owner(hole) == 0 ? "yellow" : "cyan",
                  count == 0 ? "." : Integer.toString(count)))
          .append(" |");
    }
    return row
        + "  "
        + names.apply(seat)
        + ": store "
        + view.store(seat)
        + ", rounds won "
        + view.roundsWon(seat);
  }

  private void table(WhotView view) {
    WhotRules rules = view.game().rules();
    if (rules.mode() == WhotRules.Mode.POINTS) {
      line("Deal " + view.deal() + ". A total of " + rules.target() + " is out.");
    } else if (rules.mode() == WhotRules.Mode.KNOCK_OUT) {
      line("Deal " + view.deal() + ". The highest count is out.");
    }
    for (int seat = 0; seat < view.game().seats(); seat++) {
      if (seat != view.seat()) {
        String shown =
            view.shownHand(seat)
                .filter(hand -> !hand.isEmpty())
                .map(hand -> ": " + cards(view, hand))
                .orElse("");
        line(names.apply(seat) + " - " + standing(view, seat) + shown);
      }
    }
    String command =
        view.game().rules().commandOf(view.top()).map(each -> " (" + each + ")").orElse("");
    String called =
        view.calledShape()
            .map(shape -> ", calling " + terminal.styled("bold," + colour(shape), shape.toString()))
            .orElse("");
    line("Top card: " + card(view.top()) + command + called + "    Market: " + view.marketSize());
    if (view.debt() > 0) {
      line(
          terminal.styled("bold,red", "Debt: ")
              + names.apply(view.turn())
              + " must pick "
              + view.debt()
              + (view.legalMoves().size() == 1 ? "." : " or defend."));
    }
    if (view.legalMoves().contains(WhotMove.LAST_CARD)) {
      line("Say last-card before you play, or you will take two cards.");
    }
    if (view.isOver() && view.playing().size() < view.game().seats()) {
      line("Whoever went out, was knocked out or left keeps that place, whatever the score.");
    }
    view.notices().forEach(notice -> line(notice.toString()));
    if (view.seat() != View.SPECTATOR) {
      line(
          names.apply(view.seat())
              + " - "
              + standing(view, view.seat())
              + (view.hand().isEmpty() ? "" : ": " + cards(view, view.hand())));
    }
  }

  private static String standing(WhotView view, int seat) {
    OptionalInt place = view.place(seat);
    return (view.deal() > 1
            ? "total "
                + (view.isOver() ? view.outcome().scores().get(seat) : view.total(seat))
                + ", "
            : "")
        + (place.isPresent()
            ? "out of play, in place " + place.getAsInt()
            : Figures.count(view.handSize(seat), "card"));
  }

  /** Playable cards stand in brackets. */
  private String cards(WhotView view, List<Card> hand) {
    List<Card> playable = view.legalMoves().stream().flatMap(move -> move.card().stream()).toList();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < hand.size(); i++) {
      Card card = hand.get(i);
      text.append(i == 0 ? "" : i % 5 == 0 ? "\n      " : "  ")
          .append(playable.contains(card) ? "[" + card(card) + "]" : card(card));
    }
    return text.toString();
  }

  private String card(Card card) {
    return terminal.styled(card.shape().map(Pictures::colour).orElse("bold"), card.toString());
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
