package games.iroko.whyo.ai;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.whyo.WhyoSimulator;
import java.util.List;

/** What a move does at once, in plain words. */
final class Reasons {
  private Reasons() {}

  static List<Message> of(WhyoSimulator game, Move move) {
    WhyoSimulator after = game.copy();
    after.apply(move.id());
    Message own = gain(game.gain(move.id()));
    if (after.roundsLeft() != game.roundsLeft()) {
      return List.of(own, Message.of("ends-round", "ends the round"));
    }
    int reply = Foresight.bestGain(after);
    return reply <= 0
        ? List.of(own)
        : List.of(
            own, Message.of("then-gives", "then gives " + reply + " away", "counters", reply));
  }

  static Message gain(int counters) {
    return counters < 0
        ? Message.of("gives", "gives " + -counters + " away", "counters", -counters)
        : Message.of(
            "takes", counters == 0 ? "takes nothing" : "takes " + counters, "counters", counters);
  }
}
