package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.agent.Decision;
import games.iroko.core.coach.Review;
import games.iroko.core.coach.Verdict;
import games.iroko.core.spi.Text;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.IntFunction;

/** A review in plain words, for the command and for the terminal game. */
public final class Reviewed {
  private Reviewed() {}

  /** Prints every move if asked, and then the few that mattered. */
  public static void print(
      Terminal terminal, Review review, IntFunction<String> names, boolean everyMove) {
    PrintWriter out = terminal.out();
    if (everyMove && !review.moves().isEmpty()) {
      Grid grid = new Grid("move", List.of("by", "played", "verdict", "")).withTextLast();
      for (Verdict verdict : review.moves()) {
        grid.add(
            Integer.toString(verdict.number()),
            List.of(
                names.apply(verdict.seat()),
                verdict.played().move().toString(),
                Text.word(verdict.grade()),
                verdict.isMistake() ? verdict.comment().toString() : ""));
      }
      grid.print(terminal);
    }
    out.println(review.summary());
    review
        .habits()
        .forEach(
            habit -> out.println("  " + Text.printable(names.apply(habit.seat())) + ": " + habit));
    if (!review.mattered().isEmpty()) {
      out.println(terminal.styled("bold", "The moves that mattered:"));
    }
    for (Verdict verdict : review.mattered()) {
      String who = Text.printable(names.apply(verdict.seat()));
      String grade = Text.word(verdict.grade());
      out.println(
          "  Move " + verdict.number() + " (" + who + "): " + grade + ". " + verdict.comment());
      out.println("    Played " + described(verdict.played()));
      out.println("    Better " + described(verdict.best()));
    }
  }

  private static String described(Decision.Candidate candidate) {
    return candidate.move()
        + (candidate.reasons().isEmpty() ? "" : ": " + Panel.reasons(candidate));
  }
}
