package games.iroko.core.agent;

import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import java.util.List;

/** Completes a decision that was not reached by comparing scores. */
final class Listing {
  private Listing() {}

  /** Says that it was forced or random, and lists the legal moves if it scored none. */
  static Decision noted(Decision decision, View view) {
    List<? extends Move> legal = view.legalMoves();
    Decision listed =
        decision.candidates().isEmpty()
            ? decision
                .withCandidates(Lists.map(legal, move -> Decision.Candidate.of(move, 0)))
                .withScale(Scale.NONE)
            : decision;
    return legal.size() == 1
        ? listed.withNote(Notes.FORCED)
        : decision.isRandom()
            ? listed.withNote(Notes.RANDOM)
            : listed.unit() == Decision.Unit.NONE ? listed.withNote(Notes.HABIT) : listed;
  }
}
