package games.iroko.core.internal;

import games.iroko.core.Message;

/** What any agent may say of a decision as a whole. */
public final class Notes {
  /** There was one legal move. */
  public static final Message FORCED = Message.of("forced", "It was the only move.");

  /** The move was not chosen by its score. */
  public static final Message RANDOM = Message.of("random", "It was chosen at random.");

  /** A careless player moved in place of the usual one. */
  public static final Message LAPSE = Message.of("lapse", "It was played on impulse.");

  /** A search kept its policy's move. */
  public static final Message USUAL =
      Message.of("usual", "No other move was clearly better than the usual one.");

  private Notes() {}
}
