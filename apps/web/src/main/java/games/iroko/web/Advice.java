package games.iroko.web;

import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the coach says of a match, within what a phone can work out while its owner waits. */
final class Advice {
  /** A review may take as long as this many hints. */
  private static final int HINTS_IN_A_REVIEW = 12;

  /** A human who is out makes no more moves, so the decisions since the last have no other end. */
  private static final int MOST_THOUGHTS = 24;

  private final Match<?> match;
  private final Seating seating;
  private final int positions;

  /** With the positions that a hint may examine. */
  Advice(Match<?> match, int positions) {
    this.match = match;
    this.positions = positions;
    seating = new Seating(match);
  }

  /** The advice, and the record marked as having had it. */
  Map<String, Object> hint() {
    return Data.of(
        "advice",
        match.ask(coach(positions), 0).data(),
        "record",
        match.withTag(Seating.UNSCORED, "hint").toRecord());
  }

  /** Each machine move since the human's last, with an analysis of all that it could have made. */
  Map<String, Object> thoughts() {
    List<Move> moves = match.moves();
    int from = Math.max(Sitting.lastChoice(match, seating.you) + 1, moves.size() - MOST_THOUGHTS);
    List<Object> thoughts = new ArrayList<>();
    for (Match<?> at : match.walk(from)) {
      if (at.length() < moves.size()
          && at.state().turn() != seating.you
          && !(moves.get(at.length()) instanceof Leave)) {
        thoughts.add(thought(at, moves.get(at.length())));
      }
    }
    return Data.of("thoughts", thoughts);
  }

  private Map<String, Object> thought(Match<?> at, Move played) {
    int seat = at.state().turn();
    Decision own = seating.decide(at, positions);
    // A record from a file may have been played by someone else.
    boolean isOwn = own.move().equals(played);
    boolean isFull =
        isOwn
            && seating.level.equals("expert")
            && own.candidates().size() > 1
            && own.candidates().size() == at.view(seat).legalMoves().size();
    Decision analysis = isFull ? own : at.ask(coach(positions / 5), 0);
    Map<String, Object> thought =
        Data.of("seat", seat, "move", played.toString(), "analysis", analysis.data());
    return isOwn ? Data.with(thought, "decision", own.data()) : thought;
  }

  Map<String, Object> review() {
    int share = HINTS_IN_A_REVIEW * match.state().game().seats();
    Agent<View> coach = coach(positions / Math.max(share, match.length()) * share);
    return Review.of(match, seating.you, usual -> coach).data();
  }

  private Agent<View> coach(int budget) {
    return Player.named(match.state().game(), "coach:positions=" + Math.max(500, budget))
        .newAgent();
  }
}
