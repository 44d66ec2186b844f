package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.internal.Trial;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a file of records as rows of numbers, a block of whole games at a time. A seat's
 * leaving is no move, and has no row. Not thread-safe.
 */
public final class Steps {
  private static final int BLOCK = 2048;

  /** The rows of one block. Observations and masks are laid out as in {@link Buffers}. */
  public static final class Block {
    /** The number of each row's record in the file, from 0. */
    public final int[] games;

    /** The seat that moved. */
    public final int[] seats;

    /** What it knew before its move. */
    public final float[] observations;

    /** The actions that were legal. */
    public final boolean[] actionMasks;

    /** The one that it made. */
    public final int[] actions;

    /** Its reward at the end of the game, or NaN if the record stops before that. */
    public final float[] rewards;

    Block(Scenario<?> scenario, int rows) {
      games = new int[rows];
      seats = new int[rows];
      observations = new float[Math.multiplyExact(rows, scenario.entries)];
      actionMasks = new boolean[rows * scenario.game.moves().size()];
      actions = new int[rows];
      rewards = new float[rows];
    }
  }

  private final RecordReader reader;
  private final boolean ownSide;
  private final boolean remembers;
  private @Nullable Scenario<?> first;
  private final Map<Game<?>, Scenario<?>> scenarios = new HashMap<>();
  private int games;

  /**
   * Reads from a reader, which you close.
   *
   * @param ownSide see {@link Scenario#fromOwnSide}
   * @param remembers see {@link Scenario#withMemory}
   */
  public Steps(RecordReader reader, boolean ownSide, boolean remembers) {
    this.reader = reader;
    this.ownSide = ownSide;
    this.remembers = remembers;
  }

  /**
   * The next block, which may have no rows, or none once every record is read.
   *
   * @throws BadInputException if a record is wrong, or its rows are not laid out like the first's
   */
  public Optional<Block> next() {
    List<Match<?>> matches = new ArrayList<>();
    scenarios.clear();
    int rows = 0;
    while (rows < BLOCK && matches.size() < BLOCK) {
      GameRecord record = reader.next().orElse(null);
      if (record == null) {
        break;
      }
      Match<?> match = record.replay();
      scenarios.computeIfAbsent(match.state().game(), game -> scenario(game, record));
      matches.add(match);
      for (Move move : match.moves()) {
        rows += move instanceof Leave ? 0 : 1;
      }
    }
    if (matches.isEmpty()) {
      return Optional.empty();
    }
    Block block = new Block(requireNonNull(first), rows);
    int row = 0;
    for (Match<?> match : matches) {
      row = write(match, block, row);
      games++;
    }
    return Optional.of(block);
  }

  /** That of the first record, once it is read. */
  public Optional<Scenario<?>> scenario() {
    return Optional.ofNullable(first);
  }

  private Scenario<?> scenario(Game<?> game, GameRecord record) {
    Scenario<?> plain = ownSide ? Scenario.of(game).fromOwnSide() : Scenario.of(game);
    Scenario<?> scenario = remembers ? plain.withMemory() : plain;
    first = first == null ? scenario : first;
    if (!layout(scenario).equals(layout(first))) {
      throw new BadInputException(
          record.place()
              + ": the rows of '"
              + game
              + "' are not laid out like those of '"
              + first.game
              + "'; keep them in files of their own");
    }
    return scenario;
  }

  private static List<?> layout(Scenario<?> scenario) {
    Game<?> game = scenario.game;
    return List.of(
        game.name(), game.observationVersion(), scenario.entries, game.moves().toString());
  }

  private int write(Match<?> match, Block block, int from) {
    State<?> end = match.state();
    Scenario<?> scenario = requireNonNull(scenarios.get(end.game()));
    double[] rewards = end.isOver() ? Payoffs.of(end.outcome()) : null;
    Simulator board = match.at(0).state().simulator();
    Lens lens = new Lens(scenario);
    Memory memory = scenario.newMemory();
    if (memory != null) {
      memory.start(board);
    }
    int row = from;
    for (Move move : match.moves()) {
      if (!(move instanceof Leave)) {
        int seat = board.turn();
        Side side = scenario.sideOf(seat);
        block.games[row] = games;
        block.seats[row] = seat;
        lens.observe(board, memory, seat, block.observations, row * scenario.entries);
        Masks.mark(side.turn(board.legal()), block.actionMasks, row * end.game().moves().size());
        block.actions[row] = Long.numberOfTrailingZeros(side.turn(1L << move.id()));
        block.rewards[row++] = rewards == null ? Float.NaN : (float) rewards[seat];
      }
      if (memory == null) {
        Trial.apply(move, board);
      } else {
        memory.play(board, move);
      }
    }
    return row;
  }
}
