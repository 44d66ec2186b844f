package games.iroko.whyo;

import games.iroko.core.Simulator;

/** The simulator of Whyo, with what a policy or an evaluation reads. Holes are action ids. */
public sealed interface WhyoSimulator extends Simulator permits Board {
  /** The counters in a hole. */
  int counters(int hole);

  /** The holes that a seat owns this round, as a mask. */
  int holesOf(int seat);

  /** The holes with at least that many counters, from 1 to 48, as a mask. */
  int holesWith(int counters);

  /** What a seat has taken in this round, or in the last once the match is over. */
  int store(int seat);

  /**
   * What a legal move would give the mover, less what it would give the other seat, leftovers
   * included. The position stays as it is.
   */
  int gain(int hole);

  /** The finished rounds that a seat has won. */
  int roundsWon(int seat);

  /** The rounds still to be finished, this one included. */
  int roundsLeft();

  @Override
  WhyoSimulator copy();
}
