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
            Figures.decimal(
                candidate.score(), candidate.score() == Math.rint(candidate.score()) ? 0 : 3);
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
}
