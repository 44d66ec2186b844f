package games.iroko.core.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A game as one line of a {@link Checkpoint}. Spaces stand between its number, its actions (a
 * character each), the seat that forfeited or -1, the efforts, any faults, and a checksum.
 */
final class GameLine {
  /** The character of action 0. Seats that left lie just below it. */
  private static final char ZERO = '0';

  private GameLine() {}

  /** The line, with the stack traces of its faults if they are wanted. */
  static String of(PlayedGame played, boolean traces) {
    StringBuilder text = new StringBuilder().append(played.number()).append(' ');
    for (byte action : played.actions) {
      text.append((char) (ZERO + action));
    }
    text.append(' ').append(played.forfeiter).append(' ');
    for (long spent : played.effort) {
      text.append(spent).append(',');
    }
    for (Fault fault : played.faults) {
      text.append(' ')
          .append(fault.seat)
          .append(' ')
          .append(encode(fault.reason))
          .append(' ')
          .append(encode(traces ? fault.trace() : ""));
    }
    return text + " " + checksum(text.toString());
  }

  /** Whether this is the line of that game, as it was written. */
  static boolean isWhole(String line, long number) {
    int cut = line.lastIndexOf(' ');
    return line.startsWith(number + " ")
        && line.substring(cut + 1).equals(checksum(line.substring(0, cut)));
  }

  /** The game on a whole line, or null if the rules allow no such game. */
  static @Nullable PlayedGame parse(String line, long number, Referee<?> referee) {
    String[] fields = line.substring(0, line.lastIndexOf(' ')).split(" ", -1);
    if (fields.length < 4 || fields.length % 3 != 1) {
      return null;
    }
    byte[] actions = new byte[fields[1].length()];
    for (int at = 0; at < actions.length; at++) {
      actions[at] = (byte) (fields[1].charAt(at) - ZERO);
    }
    try {
      String[] spent = fields[3].split(",", -1);
      long[] effort = new long[spent.length - 1];
      Arrays.setAll(effort, at -> Long.parseLong(spent[at]));
      List<Fault> failures = new ArrayList<>();
      for (int at = 4; at < fields.length; at += 3) {
        failures.add(
            new Fault(
                Integer.parseInt(fields[at]),
                decode(fields[at + 1]),
                null,
                decode(fields[at + 2])));
      }
      return referee.replay(number, actions, Integer.parseInt(fields[2]), effort, failures);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static String checksum(String text) {
    CRC32 sum = new CRC32();
    sum.update(text.getBytes(UTF_8));
    return Long.toHexString(sum.getValue());
  }

  private static String encode(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  private static String decode(String field) {
    return new String(Base64.getDecoder().decode(field), UTF_8);
  }
}
