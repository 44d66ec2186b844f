package games.iroko.bench;

import games.iroko.core.Simulator;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Whyo's sowing loop. */
public class SowingSpeed extends Settled {
  /** The opening, and the position with the longest sowing known to end: 591 laps. */
  @Param({"turn=0", "holes=10,1,3,1,0,2,3,2,1,5,1,3 stores=8,8"})
  public String position = "";

  private final Whyo game = Whyo.game("whyo");
  private final Simulator board = game.start().simulator();
  private final Simulator start = board.copy();

  /** Reads the position. */
  @Setup
  public void prepare() {
    game.parsePosition(position).simulator().copyInto(start);
  }

  /** One move from hole c. */
  @Benchmark
  public long sow() {
    start.copyInto(board);
    board.apply(Hole.C.id());
    return board.legal();
  }
}
