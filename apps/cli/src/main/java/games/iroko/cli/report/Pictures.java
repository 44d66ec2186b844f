package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Pen;
import games.iroko.core.View;
import java.util.function.IntFunction;

/** Prints a view's picture in the terminal's colours. */
public final class Pictures {
  private Pictures() {}

  /** Prints the picture between blank lines, with those names for the seats. */
  public static void draw(Terminal terminal, View view, IntFunction<String> names) {
    Pen pen =
        new Pen() {
          @Override
          public String name(int seat) {
            return names.apply(seat);
          }

          @Override
          public String styled(String style, String words) {
            return terminal.styled(style, words);
          }
        };
    terminal.out().println();
    view.picture(pen).forEach(line -> terminal.out().println("  " + line));
    terminal.out().println();
  }
}
