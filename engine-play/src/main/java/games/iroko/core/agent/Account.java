package games.iroko.core.agent;

import games.iroko.core.Message;
import games.iroko.core.agent.Decision.Candidate;
import games.iroko.core.agent.Decision.Certainty;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.Text;
import java.util.List;

/** The sentences of a {@link Decision} that follow from its figures. */
final class Account {
  private static final Message NO_REASON = Message.of("no-reason", "The machine gave no reason.");
  private static final Message PLAYED_OUT =
      Message.of(
          "played-out", "No move had better chances in the games that were played out from here.");
  private static final Message LOOKED_AHEAD =
      Message.of("looked-ahead", "A search of the moves ahead found none that turns out better.");
  private static final Message CUT_OFF =
      Message.of(
          "looked-ahead",
          LOOKED_AHEAD + " It left each other move as soon as it saw that it was no better.");
  private static final Message PROVEN =
      Message.of("proven-best", "It is proven that no move is better.");

  private Account() {}

  /** Why a decision with no note of its own was made. */
  static Message why(Decision decision) {
    if (decision.isRandom()) {
      return Notes.RANDOM;
    }
    List<Candidate> ranked = decision.ranked();
    if (decision.unit() == Decision.Unit.NONE
        || ranked.isEmpty()
        || !ranked.get(0).move().equals(decision.move())) {
      return NO_REASON;
    }
    Candidate top = ranked.get(0);
    // What a move does at once is no reason for a score that came from a search.
    if (top.visits() > 0) {
      return PLAYED_OUT;
    }
    if (decision.depth() > 0) {
      boolean proven = ranked.stream().allMatch(each -> each.certainty() == Certainty.EXACT);
      boolean cut = ranked.stream().anyMatch(each -> each.certainty() == Certainty.AT_MOST);
      return proven ? PROVEN : cut ? CUT_OFF : LOOKED_AHEAD;
    }
    int ties = 0;
    for (Candidate other : ranked.subList(1, ranked.size())) {
      ties += other.score() == top.score() ? 1 : 0;
    }
    String standing =
        ties == 0
            ? "It has the best score"
            : "It is one of " + (ties + 1) + " moves with the best score";
    return Message.of(
        ties == 0 ? "top-score" : "equal-top-score",
        standing
            + (top.reasons().isEmpty() ? "" : " (" + Text.join(", ", top.reasons()) + ")")
            + ".",
        "ties",
        ties,
        "reasons",
        Lists.map(top.reasons(), Message::data));
  }

  static Message effort(long positions, int depth) {
    return Message.of(
        "examined",
        "Examined "
            + count(positions, "position")
            + (depth > 0 ? ", looking up to " + count(depth, "move") + " ahead." : "."),
        "positions",
        positions,
        "depth",
        depth);
  }

  private static String count(long number, String noun) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits + " " + noun + (number == 1 ? "" : "s");
  }
}
