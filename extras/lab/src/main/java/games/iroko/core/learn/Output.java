package games.iroko.core.learn;

import games.iroko.core.BadInputException;

/** Where one thread writes its {@link Stretch} of a batch. */
interface Output {
  /** Begins a step: takes away the last one's rewards and flags. */
  void clear();

  /** Writes the rewards, flags and last observation of an episode that has just ended. */
  void finish(int slot, Episodes<?> ended);

  /** Writes the seat to move, its observation and its mask. Show all the slots, in order. */
  void show(int slot, Episodes<?> episodes);

  /** Refuses a buffer that does not fit the batch. */
  static void requireLength(String buffer, int length, long needed) {
    if (length != needed) {
      throw new BadInputException(
          buffer + " must have length " + needed + " for this batch, not " + length);
    }
  }
}
