package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.agent.Decision;
import games.iroko.core.spi.Text;
import java.io.PrintWriter;
import java.util.List;

/** A decision in plain words, for {@code explain}, {@code why} and {@code hint}. */
public final class Panel {
  private Panel() {}

  /** Prints the move after those leading words, and then the candidates and the effort. */
  public static void print(Terminal terminal, String lead, Decision decision) {
    PrintWriter out = terminal.out();
    String move = terminal.styled("bold", Text.printable(decision.move().toString()));
    out.println(lead + " " + move + ". " + decision.why());
    if (!decision.candidates().isEmpty()) {
      out.println(decision.scale().label());
      Grid grid =
          new Grid("  move", List.of(decision.unit() == Decision.Unit.NONE ? "" : "score", ""))
              .withTextLast();
      for (Decision.Candidate candidate : decision.ranked()) {
        grid.add(
            (candidate.move().equals(decision.move()) ? "> " : "  ") + candidate.move(),
            List.of(decision.scale().figure(candidate).toString(), reasons(candidate)));
      }
      grid.print(terminal);
    }
    out.println(decision.effort());
    if (decision.line().size() > 1) {
      out.println("Expected line: " + Text.printable(Text.join(" ", decision.line())));
    }
  }

  static String reasons(Decision.Candidate candidate) {
    return Text.join(", ", candidate.reasons());
  }
}
