package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.agent.Decision;
import games.iroko.core.spi.Text;
import java.util.List;

/** A decision's own numbers, for {@code explain}, {@code why} and {@code hint}. */
public final class Panel {
  private Panel() {}

  /** Prints the move after those leading words, and then the candidates and the effort. */
  public static void print(Terminal terminal, String lead, Decision decision) {
    terminal
        .out()
        .println(
            lead
                + " "
                + terminal.styled("bold", decision.move().toString())
                + (decision.isRandom() ? ", chosen at random." : "."));
    if (!decision.candidates().isEmpty()) {
      Grid grid = new Grid("  move", List.of("score"));
      for (Decision.Candidate candidate : decision.candidates()) {
        String score =
            number(candidate.score()) instanceof Long whole
                ? Figures.whole(whole)
                : Figures.decimal(candidate.score(), 3);
        grid.add(
            (candidate.move().equals(decision.move()) ? "> " : "  ") + candidate.move(),
            List.of((candidate.isUpperBound() ? "at most " : "") + score));
      }
      grid.print(terminal);
    }
    terminal
        .out()
        .println(
            "Positions examined: "
                + Figures.whole(decision.positionsExamined())
                + (decision.depth() > 0 ? ", to depth " + decision.depth() + "." : "."));
    if (decision.line().size() > 1) {
      terminal.out().println("Expected line: " + Text.join(" ", decision.line()));
    }
  }

  /** The object of {@code explain --json}. */
  public static Json json(Decision decision) {
    return new Json()
        .put("move", decision.move().toString())
        .objects(
            "candidates",
            decision.candidates(),
            candidate ->
                new Json()
                    .put("move", candidate.move().toString())
                    .put("score", number(candidate.score()))
                    .put("upperBound", candidate.isUpperBound()))
        .put("positionsExamined", decision.positionsExamined())
        .put("random", decision.isRandom())
        .put("depth", decision.depth())
        .texts("line", decision.line());
  }

  /** A whole score as a whole number, so that it prints without a fraction. */
  private static Number number(double score) {
    if (score == Math.rint(score)) {
      return Math.round(score);
    }
    return score;
  }
}
