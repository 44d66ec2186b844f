package games.iroko.core.learn;

import games.iroko.core.BadInputException;

/** Where one thread writes its slots of a batch. A range of slots leaves out {@code to}. */
interface Output {
  /** Takes away the last step's rewards and flags. */
  void clear(int from, int to);

  /** Writes the rewards, flags and last observation of an episode that has just ended. */
  void finish(int slot, Episodes<?> ended);

  /** Writes each slot's seat, observation and mask. */
  void show(Episodes<?>[] slots, int from, int to);

  /** Refuses a buffer that does not fit the batch. */
  static void requireLength(String buffer, int length, long needed) {
    if (length != needed) {
      throw new BadInputException(
          buffer + " must have length " + needed + " for this batch, not " + length);
    }
  }
}
