package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.Pen;
import games.iroko.core.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Prints a view's picture in the terminal's colours. */
public final class Pictures {
  private Pictures() {}

  /** A line for each rule that the game has added, such as those of {@code with=}. */
  public static List<String> addedRules(Game<?> game) {
    Settings settings = game.settings();
    List<String> lines = new ArrayList<>();
    for (Option option : settings.book().options()) {
      option
          .several()
          .ifPresent(
              all ->
                  settings.words(option).forEach(name -> lines.add(name + ": " + all.get(name))));
    }
    return lines;
  }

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
