package games.iroko.whyo;

import org.jspecify.annotations.Nullable;

/**
 * The second layer of the kernel: one round, which knows nothing of the match. Turns pass until a
 * seat is stuck or the quiet limit is reached.
 */
class Round extends Sowing {
  int quiet;

  /** The seat with seven holes, or -1. */
  byte extra;

  /** Derived sets of near holes: how the other seat's differ, and the mover's filled ones. */
  private int ownedFlip;

  int legal;

  Round(Whyo game) {
    super(game);
  }

  /** Fills every hole with four. The turn stays. */
  final void startRound(int extraSeat) {
    near = Rows.FOURS;
    far = Rows.FOURS;
    stores = 0;
    quiet = 0;
    extra = (byte) extraSeat;
    derive();
  }

  /** Fills holes a to l. The turn and the extra hole must be set already. */
  final void fill(int[] counters) {
    near = 0;
    far = 0;
    for (int hole = 0; hole < Rows.HOLES; hole++) {
      near += counters[turned(hole)] * Rows.nearOne(hole);
      far += counters[turned(hole)] * Rows.farOne(hole);
    }
    derive();
  }

  /** The same from two rows of six holes. */
  final void fill(long moversRow, long otherRow) {
    near = Rows.withSeventh(moversRow, otherRow);
    far = Rows.withSeventh(otherRow, moversRow);
    derive();
  }

  /** Brings the derived fields into line with the others. */
  final void derive() {
    owned = turn < 0 ? 0 : Rows.turned(holesOf(turn), turn);
    ownedFlip = turn < 0 ? 0 : owned ^ Rows.turned(holesOf(1 - turn), 1 - turn);
    findLegal();
  }

  final void findLegal() {
    legal = owned & Rows.set(Rows.atLeast(near, 1));
  }

  /** The extra hole, as a mask: g for seat 0, a for seat 1, or none. */
  final int extraHole() {
    return extra < 0 ? 0 : extra == 0 ? 1 << Rows.ROW : 1;
  }

  /** The holes that a seat owns, as a mask of action ids. */
  public final int holesOf(int seat) {
    return Rows.turned(0x03F, seat) ^ extraHole();
  }

  /** Plays a legal move, given as a near hole. */
  final void sow(int hole, @Nullable EventLog log) {
    long nearBefore = near;
    long farBefore = far;
    int storesBefore = stores;
    endMove(sowLaps(hole, log), nearBefore, farBefore, storesBefore, log);
  }

  /** Ends a sowing, counts it if it took nothing, and passes the turn. */
  final void endMove(
      int nextLap, long nearBefore, long farBefore, int storesBefore, @Nullable EventLog log) {
    quiet++;
    endSowing(nextLap, nearBefore, farBefore, storesBefore, log);
    if (stores != storesBefore) {
      quiet = 0;
    }
    passTurn();
  }

  private void passTurn() {
    long moversRow = near;
    near = far;
    far = moversRow;
    turn ^= 1;
    owned ^= ownedFlip;
    findLegal();
  }

  final boolean isStuck() {
    return legal == 0;
  }

  final boolean hasEnded() {
    return isStuck() || quiet >= game.quietLimit;
  }

  /** The pair of what each seat takes from the board, once the round has ended. */
  final int leftovers() {
    int left = Rows.COUNTERS - store(0) - store(1);
    return switch (game.leftovers) {
      case LAST_MOVER -> isStuck() ? Pair.only(turn ^ 1, left) : Pair.of(left / 2, left / 2);
      case OWNER -> Pair.of(countersOf(0), countersOf(1));
      case NOBODY -> 0;
    };
  }

  private int countersOf(int seat) {
    int sum = 0;
    for (int rest = holesOf(seat); rest != 0; rest &= rest - 1) {
      sum += counters(Integer.numberOfTrailingZeros(rest));
    }
    return sum;
  }

  final void copyRoundInto(Round to) {
    to.near = near;
    to.far = far;
    to.ownedFlip = ownedFlip;
    to.stores = stores;
    to.turn = turn;
    to.quiet = quiet;
    to.extra = extra;
    to.owned = owned;
    to.legal = legal;
  }
}
