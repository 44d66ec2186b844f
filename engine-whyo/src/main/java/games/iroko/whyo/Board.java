package games.iroko.whyo;

import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.core.spi.Entries;
import games.iroko.whyo.internal.BoardAccess;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The top layer of the kernel: a match of rounds, behind both states and simulators. */
sealed class Board extends Round implements WhyoSimulator, BoardAccess permits Playouts.Lane {
  /** Each is a {@link Pair}, over finished rounds. */
  int wins;

  int totals;
  byte round;

  Board(Whyo game) {
    super(game);
    reset(0);
  }

  private Board(Board from) {
    super(from.game);
    from.copyInto(this);
  }

  @Override
  public void reset(long seed) {
    wins = 0;
    totals = 0;
    turn = 0;
    round = 1;
    startRound(-1);
  }

  @Override
  public long legal() {
    return Rows.turned(legal, turn & 1);
  }

  @Override
  public void apply(int action) {
    play(action, null);
  }

  /** Plays a legal move, and writes its events to the log, if there is one. */
  void play(int action, @Nullable EventLog log) {
    sow(Rows.nearHole(action, turn), log);
    endRoundIfDue(log);
  }

  final void endRoundIfDue(@Nullable EventLog log) {
    if (hasEnded()) {
      endRound(log);
    }
  }

  private void endRound(@Nullable EventLog log) {
    boolean stuck = isStuck();
    int leftovers = leftovers();
    stores += leftovers;
    totals += stores;
    int winner = Pair.leader(stores);
    wins += winner < 0 ? 0 : Pair.only(winner, 1);
    if (log != null) {
      log.roundEnds(stuck ? turn : -1, leftovers, winner, stores);
    }
    if (round < game.rounds) {
      round++;
      startRound(winner);
    } else {
      long south = turn == 0 ? near : far;
      long north = turn == 0 ? far : near;
      near = leftovers == 0 ? south : 0;
      far = leftovers == 0 ? north : 0;
      quiet = stuck ? 0 : quiet;
      turn = -1;
      derive();
    }
    if (log != null) {
      log.goesOn(this);
    }
  }

  /** Plays the move and takes it back, which is cheaper than a copy and needs no scratch board. */
  @Override
  public int gain(int hole) {
    long nearBefore = near;
    long farBefore = far;
    int storesBefore = stores;
    int quietBefore = quiet;
    int ownedBefore = owned;
    int legalBefore = legal;
    int mover = turn;
    sow(Rows.nearHole(hole, mover), null);
    int taken = stores - storesBefore + (hasEnded() ? leftovers() : 0);
    near = nearBefore;
    far = farBefore;
    stores = storesBefore;
    quiet = quietBefore;
    owned = ownedBefore;
    legal = legalBefore;
    turn = mover;
    return Pair.get(taken, mover) - Pair.get(taken, 1 - mover);
  }

  @Override
  public int playout(long seed) {
    int moves = 0;
    int band = RandomChoice.band(Chance.mix(~seed, 0));
    while (legal != 0) {
      int hole = RandomChoice.hole(band, turn, legal);
      // The next band comes first, so that it is ready when a mispredicted lap has been recovered
      // from.
      band = RandomChoice.band(Chance.mix(~seed, ++moves));
      sow(hole, null);
      endRoundIfDue(null);
    }
    return moves;
  }

  @Override
  public void playouts(long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
    new Playouts(runSeed, from, to, finished).play(this);
  }

  @Override
  public RoundHandle newRoundHandle() {
    return new MoversRound(game);
  }

  @Override
  public void resume(long moversRow, long otherRow, int store, int seatToMove, int quietMoves) {
    stores = Pair.of(store, Rows.COUNTERS - Boards.total(moversRow, otherRow) - store);
    turn = seatToMove;
    quiet = quietMoves;
    fill(moversRow, otherRow);
    endRoundIfDue(null);
  }

  @Override
  public int seats() {
    return 2;
  }

  @Override
  public int turn() {
    return turn;
  }

  @Override
  public int holesWith(int counters) {
    return Rows.turned(
        Rows.set(Rows.atLeast(near, counters), Rows.atLeast(far, counters)), Math.max(turn, 0));
  }

  @Override
  public int roundsWon(int seat) {
    return Pair.get(wins, seat);
  }

  @Override
  public int round() {
    return round;
  }

  @Override
  public int roundsLeft() {
    return turn < 0 ? 0 : game.rounds - round + 1;
  }

  @Override
  public int score(int seat) {
    return Pair.get(totals, seat);
  }

  @Override
  public int rank(int seat) {
    int leader = Pair.leader(wins) >= 0 ? Pair.leader(wins) : Pair.leader(totals);
    return leader == 1 - seat ? 2 : 1;
  }

  @Override
  public String ending() {
    return isCutShort() ? "quiet-limit" : "stuck";
  }

  @Override
  public boolean isCutShort() {
    return quiet == game.quietLimit;
  }

  @Override
  public void observe(int seat, float[] into, int offset) {
    Observation.write(this, seat, Entries.FLOATS, into, offset);
  }

  @Override
  public boolean observeBytes(int seat, long[] into, int offset) {
    Observation.write(this, seat, Entries.BYTES, into, offset);
    return true;
  }

  @Override
  public Board copy() {
    return new Board(this);
  }

  @Override
  public void copyInto(Simulator target) {
    Board to = (Board) target;
    copyRoundInto(to);
    to.wins = wins;
    to.totals = totals;
    to.round = round;
  }

  @Override
  public long hash() {
    // The small fields take the place of the rows' repeated hole and spare byte.
    long first = (near << 16) | quiet;
    long second = (far << 16) | (16 * round + 4 * (extra + 1) + turn + 1);
    long third = ((long) totals << 32) | (wins << 8) | stores;
    return Chance.mix(Chance.mix(first, third), second);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Board that
        && near == that.near
        && far == that.far
        && stores == that.stores
        && wins == that.wins
        && totals == that.totals
        && turn == that.turn
        && quiet == that.quiet
        && round == that.round
        && extra == that.extra;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash());
  }

  @Override
  public String toString() {
    return BoardText.write(this);
  }
}
