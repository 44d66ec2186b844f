package games.iroko.cli.terminal;

import games.iroko.core.files.FileErrors;
import java.io.IOException;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;

/** The process's own screen, through JLine, which can have a Windows console obey escapes. */
final class Screen {
  /** Terminfo has no standard name for this, and a terminal that lacks it ignores it. */
  private static final String ERASE_SCROLLBACK = "\u001b[3J";

  private Screen() {}

  /** Wipes the screen and what has scrolled off it. False if this terminal cannot. */
  static boolean wipe() {
    // JLine is opened for this alone, and must take neither the keyboard nor Ctrl-C from us.
    try (var screen =
        TerminalBuilder.builder()
            .systemOutput(TerminalBuilder.SystemOutput.SysOut)
            .paused(true)
            .nativeSignals(false)
            .dumb(true)
            .build()) {
      if (!screen.puts(Capability.clear_screen)) {
        return false;
      }
      screen.writer().print(ERASE_SCROLLBACK);
      screen.flush();
      return true;
    } catch (IOException e) {
      throw FileErrors.of("clear", "the screen", e);
    }
  }
}
