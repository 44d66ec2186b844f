package games.iroko.core.search;

/**
 * A board that judges its own position, for the {@code expert} that any game gets. It applies to
 * games of two seats with nothing hidden. Without it, the search goes by the lead in score.
 */
public interface Evaluated {
  /**
   * A guess at the seat's lead in score when this unfinished game ends. The other seat must get the
   * negative. Give a won game a score that is larger than any guess.
   */
  int evaluation(int seat);
}
