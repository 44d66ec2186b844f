package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.agent.Decision;
import games.iroko.core.coach.Review;
import games.iroko.core.coach.Verdict;
import java.util.List;
import java.util.function.IntFunction;

/** A review in plain words, for the command and for the terminal game. */
public final class Reviewed {
  private Reviewed() {}

  /** Prints every move if asked, and then the few that mattered. */
  public static void print(
      Terminal terminal, Review review, IntFunction<String> names, boolean everyMove) {
    boolean chance = review.unit() == Decision.Unit.CHANCE;
    if (everyMove && !review.moves().isEmpty()) {
      Grid grid =
          new Grid(
              "move", List.of("seat", "played", "best", chance ? "chance lost" : "counters lost"));
      for (Verdict verdict : review.moves()) {
        boolean lost = verdict.loss() > 0;
        grid.add(
            Integer.toString(verdict.number()),
            List.of(
                Integer.toString(verdict.seat()),
                verdict.played().move().toString(),
                lost ? verdict.best().move().toString() : "",
                lost || verdict.isExact() ? loss(verdict, chance) : "0"));
      }
      grid.print(terminal);
    }
    terminal
        .out()
        .println(
            review.mattered().isEmpty()
                ? "No move clearly lost much."
                : terminal.styled("bold", "The moves that mattered:"));

    for (Verdict verdict : review.mattered()) {
      terminal
          .out()
          .println(
              "  Move "
                  + verdict.number()
                  + ": "
                  + names.apply(verdict.seat())
                  + " lost "
                  + loss(verdict, chance)
                  + (chance ? " of winning chances." : " counters."));
      terminal.out().println("    Played " + described(verdict.played()));
      terminal.out().println("    Better " + described(verdict.best()));
    }
    long estimates = review.moves().stream().filter(verdict -> !verdict.isExact()).count();
    if (!chance && estimates > 0) {
      terminal
          .out()
          .println(
              "For "
                  + Figures.count(estimates, "move")
                  + " the loss is an estimate, which can miss a deep mistake.");
    }
  }

  private static String loss(Verdict verdict, boolean chance) {
    return (verdict.isExact() ? "exactly " : "about ")
        + (chance ? Figures.percent(verdict.loss()) : Panel.counters(verdict.loss()));
  }

  private static String described(Decision.Candidate candidate) {
    return candidate.move()
        + (candidate.reasons().isEmpty() ? "" : ": " + Panel.reasons(candidate));
  }
}
