package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Message;
import games.iroko.core.agent.Decision;
import games.iroko.core.spi.Text;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A decision in plain words, for {@code explain}, {@code why} and {@code hint}. */
public final class Panel {
  private Panel() {}

  /** Prints the move after those leading words, and then the candidates and the effort. */
  public static void print(Terminal terminal, String lead, Decision decision) {
    PrintWriter out = terminal.out();
    String note =
        decision
            .note()
            .map(Message::toString)
            .orElse(decision.isRandom() ? "It was chosen at random." : "");
    out.println(
        (lead
                + " "
                + terminal.styled("bold", Text.printable(decision.move().toString()))
                + ". "
                + note)
            .strip());
    List<Decision.Candidate> candidates = new ArrayList<>(decision.candidates());
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.score()));
    // What a move gains at once is no guess, though it proves nothing about the round.
    boolean guesses =
        decision.unit() == Decision.Unit.COUNTERS
            && (decision.depth() > 0
                || candidates.stream()
                    .anyMatch(each -> each.certainty() != Decision.Certainty.ESTIMATE));
    if (!candidates.isEmpty()) {
      Grid grid = new Grid("  move", List.of(heading(decision.unit()), "")).withTextLast();
      for (Decision.Candidate candidate : candidates) {
        grid.add(
            (candidate.move().equals(decision.move()) ? "> " : "  ") + candidate.move(),
            List.of(score(candidate, decision.unit(), guesses), reasons(candidate)));
      }
      grid.print(terminal);
    }
    if (decision.positionsExamined() > 0) {
      out.println(
          "Positions examined: "
              + Figures.whole(decision.positionsExamined())
              + (decision.depth() > 0 ? ", to depth " + decision.depth() + "." : "."));
    }
    if (decision.line().size() > 1) {
      out.println("Expected line: " + Text.printable(Text.join(" ", decision.line())));
    }
  }

  private static String heading(Decision.Unit unit) {
    return switch (unit) {
      case CHANCE -> "chance of winning";
      case POINTS -> "rating";
      case NONE -> "";
      default -> Text.word(unit);
    };
  }

  private static String score(Decision.Candidate candidate, Decision.Unit unit, boolean guesses) {
    double score = candidate.score();
    String figure =
        switch (unit) {
          case NONE -> "";
          case CHANCE ->
              Figures.percent(score)
                  + (candidate.error() > 0
                      ? " +/- " + Figures.decimal(100 * candidate.error(), 1)
                      : "");
          case COUNTERS -> (score > 0 ? "+" : "") + counters(score);
          default -> Figures.decimal(score, score == Math.rint(score) ? 0 : 3);
        };
    return switch (candidate.certainty()) {
      case AT_MOST -> "at most " + figure;
      case AT_LEAST -> "at least " + figure;
      case EXACT -> "exactly " + figure;
      default -> guesses ? "about " + figure : figure;
    };
  }

  static String counters(double count) {
    return Figures.decimal(count, count == Math.rint(count) ? 0 : 1);
  }

  static String reasons(Decision.Candidate candidate) {
    return Text.join(", ", candidate.reasons());
  }
}
