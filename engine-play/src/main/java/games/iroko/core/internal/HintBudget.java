package games.iroko.core.internal;

/** The provider of a game whose positions cost so much that a hint examines fewer than usual. */
public interface HintBudget {
  /** The positions that a hint examines. */
  int hintPositions();
}
