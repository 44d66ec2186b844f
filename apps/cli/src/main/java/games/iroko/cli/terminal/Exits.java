package games.iroko.cli.terminal;

import java.util.Optional;
import java.util.stream.Stream;

/** Tells a call of {@code System.exit} from Ctrl-C, which end a process in the same way. */
final class Exits {
  private Exits() {}

  /** While the process is ending, the place in the code that asked for that, if any did. */
  static Optional<String> caller() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(
            frames ->
                Stream.of(frames)
                    .dropWhile(frame -> !isExit(frame))
                    .dropWhile(Exits::isExit)
                    .limit(1))
        .map(frame -> frame.getClassName() + "." + frame.getMethodName())
        .findFirst();
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getMethodName().equals("exit")
        && (frame.getClassName().equals(Runtime.class.getName())
            || frame.getClassName().equals(System.class.getName()));
  }
}
