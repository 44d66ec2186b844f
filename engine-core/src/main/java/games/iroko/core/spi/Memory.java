package games.iroko.core.spi;

import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * What the events of one game have given away, as entries that follow those of an observation.
 * Mutable. A game whose past tells more than its view is a {@link Source}.
 */
public interface Memory {
  /** A game with a memory. */
  interface Source {
    /** A memory of nothing, to {@link #start}. */
    Memory newMemory();

    /** The memory of a seat that has this view, and has seen these events, oldest first. */
    Memory memoryOf(View view, List<? extends Event> events);

    /**
     * What puts a simulator in a position that agrees with both. Not thread-safe.
     *
     * @param infers whether to follow, too, what the others' choices only suggest
     */
    BiConsumer<Simulator, Dice> sampler(View view, List<? extends Event> events, boolean infers);
  }

  /** The version of the layout, from 1. */
  int version();

  /** The highest value of each entry. The lowest is 0. */
  float[] highs();

  /** Forgets all, as a game begins on that board. */
  void start(Simulator board);

  /** A memory that goes on from this one and does not change it, for a search. */
  Memory copy();

  /** Plays a legal move on the board, and remembers what the seats saw of it. */
  void play(Simulator board, Move move);

  /** Remembers the next event that the seat of {@link Source#memoryOf} has seen. */
  void hear(Event event);

  /** Writes what a seat remembers, over zeros, from that entry of an observation on. */
  <T> void write(Simulator board, int seat, Entries<T> entries, T into, int start, int entry);

  /** The highest value of each entry of the state. */
  float[] stateHighs();

  /** Writes every seat's secrets over zeros, beginning with that seat's. */
  void writeState(Simulator board, int seat, float[] into, int offset);
}
