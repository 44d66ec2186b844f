package games.iroko.solver;

import games.iroko.whyo.WhyoState;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A moment in a round, from the mover's side: the rows, the mover's number of holes and lead in
 * fours, and the quiet moves left. The round may have ended.
 */
record Spot(long near, long far, int holes, int lead, int left) {
  static Spot of(WhyoState state) {
    RoundHandle round = Standard.roundOf(state);
    return new Spot(
        round.near(),
        round.far(),
        round.holes(),
        round.lead() / 4,
        Standard.QUIET_LIMIT - round.quietMoves());
  }

  /** The start of a round whose first mover has that many holes. */
  static Spot start(int holes) {
    RoundHandle round = RoundHandle.of(Standard.GAME);
    return new Spot(round.near(), round.far(), holes, 0, Standard.QUIET_LIMIT);
  }

  private RoundHandle round() {
    RoundHandle round = RoundHandle.of(Standard.GAME);
    round.set(near, far, holes);
    return round;
  }

  int fours() {
    return Boards.fours(near, far);
  }

  int legal() {
    return round().legal();
  }

  boolean hasEnded() {
    return legal() == 0 || left == 0;
  }

  Spot after(int hole) {
    RoundHandle round = round();
    round.sow(hole);
    int leftAfter = round.lead() == 0 ? left - 1 : Standard.QUIET_LIMIT;
    return new Spot(round.near(), round.far(), round.holes(), round.lead() / 4 - lead, leftAfter);
  }

  /** What is known of the mover's final lead without a search. */
  Range range(Tables tables) {
    if (fours() > tables.fours() && !hasEnded()) {
      return new Range(lead - fours(), lead + fours());
    }
    int value =
        lead
            + (fours() <= tables.fours()
                ? tables.value(near, far, holes, left)
                : legal() == 0 ? -fours() : 0);
    return new Range(value, value);
  }

  /** The holes that may be sown from. */
  List<Integer> moves() {
    int legal = legal();
    return IntStream.range(0, Standard.HOLES)
        .filter(hole -> ((legal >>> hole) & 1) != 0)
        .boxed()
        .toList();
  }
}
