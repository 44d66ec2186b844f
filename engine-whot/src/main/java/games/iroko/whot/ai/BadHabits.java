package games.iroko.whot.ai;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotView;
import java.util.Optional;

/** The kinds of small error that a review adds up in Whot. */
final class BadHabits {
  private static final Message DRAWS = Message.of("needless-draws", "Drawing with a card to play");
  private static final Message UNDEFENDED =
      Message.of("undefended-picks", "Picking cards that could have been defended");
  private static final Message WHOTS = Message.of("wasted-whots", "Spending a Whot");
  private static final Message HASTE =
      Message.of("missed-draws", "Playing a card in place of drawing");

  private BadHabits() {}

  static Optional<Message> of(View view, Move played, Move advised) {
    if (played.equals(WhotMove.DRAW) && !advised.equals(played)) {
      return Optional.of(((WhotView) view).debt() > 0 ? UNDEFENDED : DRAWS);
    }
    if (isWhot(played) && !isWhot(advised)) {
      return Optional.of(WHOTS);
    }
    return advised.equals(WhotMove.DRAW) && played.id() < advised.id()
        ? Optional.of(HASTE)
        : Optional.empty();
  }

  private static boolean isWhot(Move move) {
    return ((WhotMove) move).calledShape().isPresent();
  }
}
