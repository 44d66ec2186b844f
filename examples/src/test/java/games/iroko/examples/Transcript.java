package games.iroko.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import games.iroko.core.Event;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * All that a game shows to each seat and the spectator, as lines of fields between tabs. Whole, it
 * would fill megabytes, so it spells out three positions and the first event of each shape, and
 * gives a checksum of everything.
 */
final class Transcript {
  private static final int MOVES_PER_CHECKSUM = 20;

  private final StringBuilder text = new StringBuilder();
  private final CRC32 checksum = new CRC32();
  private final Set<String> shapes = new HashSet<>();

  private Transcript() {}

  static String of(Match<?> whole) {
    Transcript transcript = new Transcript();
    int length = whole.moves().size();
    Match<?> match = whole.at(0);
    transcript.add(true, "rules", match.state().game(), match.state().game().observationVersion());
    for (int made = 0; made <= length; made++) {
      if (made > 0) {
        match = match.play(whole.moves().get(made - 1));
      }
      for (int seat : viewers(match.state())) {
        transcript.events(made, seat, made == 0 ? match.events(seat) : match.lastEvents(seat));
      }
      transcript.state(made, match.state(), made == 0 || made == length / 2);
      if (made > 0 && made % MOVES_PER_CHECKSUM == 0) {
        transcript.checksum(made);
      }
    }
    // A forfeit is no move, so only the whole match has it.
    for (int seat : viewers(whole.state())) {
      transcript.events(length, seat, whole.events(seat));
    }
    transcript.state(length, whole.state(), true);
    transcript.checksum(length);
    return transcript.text.toString();
  }

  static String numbers(float[] observation) {
    return IntStream.range(0, observation.length)
        .mapToObj(i -> Float.toString(observation[i]))
        .map(number -> number.endsWith(".0") ? number.substring(0, number.length() - 2) : number)
        .collect(joining(","));
  }

  static String legalMoves(View view) {
    return view.legalMoves().stream()
        .map(move -> move + "=" + move.id())
        .collect(joining(" ", "[", "]"));
  }

  private static int[] viewers(State<?> state) {
    return IntStream.range(View.SPECTATOR, state.game().seats()).toArray();
  }

  private void events(int made, int seat, List<Event> events) {
    for (Event event : events) {
      String shape = event.toString().replaceAll("=\\S*", "");
      add(shapes.add(seat + shape), "event", made, seat, event, event.sentence());
    }
  }

  private void state(int made, State<?> state, boolean shown) {
    add(shown, "position", made, state);
    for (int seat : viewers(state)) {
      View view = state.view(seat);
      add(shown, "view", made, view, legalMoves(view), numbers(view.observation()));
    }
    if (state.isOver()) {
      var outcome = state.outcome();
      add(
          shown,
          "outcome",
          made,
          outcome.ranks(),
          outcome.scores(),
          outcome.reason(),
          outcome.isCutShort());
    }
  }

  private void checksum(int made) {
    add(true, "checksum", made, Long.toHexString(checksum.getValue()));
  }

  private void add(boolean shown, Object... fields) {
    String line = Stream.of(fields).map(String::valueOf).collect(joining("\t", "", "\n"));
    checksum.update(line.getBytes(UTF_8));
    if (shown) {
      text.append(line);
    }
  }
}
