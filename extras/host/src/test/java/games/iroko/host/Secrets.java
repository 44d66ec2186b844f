package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Event;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.whot.Shape;
import games.iroko.whot.WhotState;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what a seat may know from the host's own states, and not from the code that hides cards. */
final class Secrets {
  private static final Set<String> CARDS =
      Stream.of(Shape.values())
          .flatMap(shape -> IntStream.rangeClosed(1, 14).mapToObj(number -> shape + "-" + number))
          .collect(Collectors.toSet());
  private static final Pattern SECRET = Pattern.compile("[0-9a-f]{64}");
  private static final Set<String> UPDATE_KEYS = Set.of("type", "lean", "millisLeft", "standIn");

  private Secrets() {}

  /** The cards in an update are left to {@link #checkUpdates}, which has them in full. */
  static void checkLetter(String text, int seat, boolean isOver) {
    Map<String, Object> letter = Wire.read(text);
    switch ((String) letter.get("type")) {
      case "end" -> assertThat(isOver && seat != View.SPECTATOR).as("may get the record").isTrue();
      case "update" ->
          require(UPDATE_KEYS.containsAll(letter.keySet()) && !SECRET.matcher(text).find(), text);
      default -> {
        letter.remove("seals");
        String rest = letter.toString();
        if (letter.get("arguments") instanceof Map<?, ?> given && given.get("move") != null) {
          rest = rest.replace((String) given.get("move"), "");
        }
        require(!SECRET.matcher(rest).find() && cards(rest).isEmpty(), text);
      }
    }
  }

  /** Checks all that a seat made of its letters against the states of the finished game. */
  static void checkUpdates(List<Update<?>> updates, int seat, List<? extends Match<?>> history) {
    Set<String> before = Set.of();
    for (Update<?> update : updates) {
      Match<?> match = history.get(update.number());
      if (!(match.state() instanceof WhotState state) || state.isOver()) {
        return; // Whyo has no secrets, and the end of Whot shows every hand.
      }
      Set<String> open =
          cards(state.top() + " " + state.pile() + (seat < 0 ? "" : state.hand(seat)));
      require(open.containsAll(cards(update.view())), update);
      Set<String> known = new HashSet<>(open);
      known.addAll(before);
      for (Event event : update.events()) {
        // These lie face up for a moment, and can be back in the market when the move is over.
        if (event.toString().startsWith("show ") || event.toString().startsWith("play ")) {
          known.addAll(cards(event));
        }
      }
      require(known.containsAll(cards(update.events())), update);
      before = open;
    }
  }

  private static Set<String> cards(Object text) {
    Set<String> cards = new HashSet<>();
    for (var words = new StringTokenizer(text.toString(), " ,/=[]{}':;.");
        words.hasMoreTokens(); ) {
      cards.add(words.nextToken());
    }
    cards.retainAll(CARDS);
    return cards;
  }

  private static void require(boolean safe, Object sent) {
    if (!safe) {
      throw new AssertionError("a secret was sent in " + sent);
    }
  }
}
