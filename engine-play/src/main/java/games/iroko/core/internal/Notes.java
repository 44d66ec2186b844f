package games.iroko.core.internal;

import games.iroko.core.Message;

/** What any agent may say of a decision as a whole. */
public final class Notes {
  /** There was one legal move. */
  public static final Message FORCED = Message.of("forced", "It was the only move.");

  /** The move was not chosen by its score. */
  public static final Message RANDOM = Message.of("random", "It was chosen at random.");

  /** A careless player moved in place of the usual one. */
  public static final Message LAPSE =
      Message.of("lapse", "The machine lapsed, and moved on impulse without looking ahead.");

  /** A policy had no candidate to weigh, and made its fallback. */
  public static final Message HABIT =
      Message.of("habit", "The machine always makes this move here, and weighs no other.");

  /** A search kept its policy's move, having finished no playout. */
  public static final Message USUAL =
      Message.of("usual", "There was no time to try the moves, so it made its usual one.");

  private Notes() {}
}
