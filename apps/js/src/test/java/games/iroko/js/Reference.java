package games.iroko.js;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * Answers the questions of test/java.test.ts with the engine on the JVM. Questions and answers end
 * in a form feed, and a question's parts are set apart by tabs.
 */
public final class Reference {
  private Reference() {}

  /** Reads all questions from standard input, and prints the answers. */
  public static void main(String[] args) throws IOException {
    PrintStream out = new PrintStream(System.out, false, UTF_8);
    for (String question : new String(System.in.readAllBytes(), UTF_8).split("\f")) {
      out.print(answer(question.split("\t", -1)) + "\f");
    }
    out.flush();
  }

  private static String answer(String[] parts) {
    try {
      return describe(parts.length == 1 ? Match.fromRecord(parts[0]) : play(parts));
    } catch (BadInputException refusal) {
      return refusal.message().code() + ": " + refusal.getMessage();
    }
  }

  /** The parts are the rules, a seed or key, a player, and the move before which a seat leaves. */
  private static Match<?> play(String[] parts) {
    Chance chance =
        parts[1].length() == 64 ? Chance.keyed(parts[1]) : Chance.seeded(Long.parseLong(parts[1]));
    Match<?> match = Match.start(Games.parse(parts[0]), chance);
    Player<View> player = Player.named(match.state().game(), parts[2]);
    while (!match.state().isOver()) {
      match =
          match.length() == Integer.parseInt(parts[3])
              ? match.leave(match.state().turn())
              : match.play(match.ask(player.newAgent(), chance.seed().orElse(7)).move());
    }
    return match;
  }

  private static String describe(Match<?> match) {
    Match<?> middle = match.at(match.length() / 2);
    float[] observation = middle.view(0).observation();
    int[] bits = new int[observation.length];
    Arrays.setAll(bits, i -> Float.floatToIntBits(observation[i]));
    return String.join(
        "\n",
        match.toRecord(),
        middle.view(0).toString(),
        Text.join(";", middle.lastEvents(0)),
        Arrays.toString(bits));
  }
}
