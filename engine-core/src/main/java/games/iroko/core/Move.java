package games.iroko.core;

import games.iroko.core.spi.Text;

/** A move of some game. Its {@code toString()} is the text that {@link Game#parseMove} reads. */
public interface Move {
  /** The action id: this move's index in {@link Game#moves()} and its bit in a legal mask. */
  int id();

  /** This move in English, for a button or a list, such as "7 of circles" or "Last card". */
  default String label() {
    return Text.label(toString());
  }
}
