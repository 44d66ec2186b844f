package games.iroko.web;

import games.iroko.core.Move;
import games.iroko.core.record.Match;
import games.iroko.whot.WhotMove;
import java.util.List;
import java.util.Map;

/** One human against machines of one level. */
final class Sitting {
  private final Match<?> match;
  private final Seating seating;

  Sitting(Match<?> match) {
    this.match = match;
    seating = new Seating(match);
  }

  /** Takes a seat in a game that came from a file. */
  static Sitting adopting(Match<?> match) {
    Seating seating = new Seating(match);
    Match<?> seated =
        seating.hasOneHuman() ? match : match.withTag(Seating.AGENTS, seating.agents());
    return new Sitting(seated.withTag(Seating.UNSCORED, "file"));
  }

  /** The table, and what led to it. */
  Map<String, Object> opened() {
    return new Frames(match, false).withHistory(match.length());
  }

  Map<String, Object> play(String move) {
    return reach(match.play(seating.you, move));
  }

  /** Plays the move that a guided game has ready for the machine. */
  Map<String, Object> follow(String move) {
    return reach(match.play(match.state().turn(), move));
  }

  Map<String, Object> think(int effort) {
    return reach(match.play(seating.decide(match, effort).move()));
  }

  private Map<String, Object> reach(Match<?> next) {
    return new Frames(next, false).after(match);
  }

  /** Goes back to the human's last choice. */
  Map<String, Object> undo() {
    int choice = lastChoice(match, seating.you);
    Match<?> back = choice < 0 ? match.at(0).undo() : match.at(choice);
    return new Sitting(back.withTag(Seating.UNSCORED, "undo")).opened();
  }

  /** The number of moves before a seat's last, or -1. A forced pass is the page's, not a choice. */
  static int lastChoice(Match<?> match, int seat) {
    List<Move> onlyPass = List.of(WhotMove.PASS);
    int choice = -1;
    for (Match<?> at : match.walk(0)) {
      if (at.length() < match.length()
          && at.state().turn() == seat
          && !onlyPass.equals(at.view(seat).legalMoves())) {
        choice = at.length();
      }
    }
    return choice;
  }
}
