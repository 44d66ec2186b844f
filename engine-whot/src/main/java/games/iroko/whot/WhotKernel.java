package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Entries;
import games.iroko.whot.internal.PlayedElsewhere;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The top layer of the kernel: a whole game, with its places and deals. It is the simulator, and a
 * state wraps one that nobody changes.
 */
@SuppressWarnings("ReferenceEquality") // Whether a sheet is the shared one is a matter of identity.
sealed class WhotKernel extends Readings implements PlayedElsewhere
    permits Playouts.Lane, ChosenDraws.Rigged {
  private static final int[] NO_NOTES = {};

  /** To be changed only through {@link #ownSheet()}. */
  ScoreSheet sheet = ScoreSheet.BLANK;

  /** An empty table, to deal on or to fill in. */
  WhotKernel(CompiledRules house, Chance chance) {
    super(house);
    useChance(chance);
    ring = TurnOrder.everyone(house.players);
  }

  WhotKernel(WhotKernel from) {
    super(from.house);
    from.copyInto(this);
  }

  @Override
  public void reset(long seed) {
    useSeed(seed);
    start();
  }

  void start() {
    drawn = 0;
    ring = TurnOrder.everyone(hands.length);
    if (sheet != ScoreSheet.BLANK) {
      ScoreSheet.BLANK.copyInto(sheet);
    }
    dealFrom(0);
    if (added != null) {
      added.start();
    }
  }

  ScoreSheet ownSheet() {
    if (sheet == ScoreSheet.BLANK) {
      sheet = new ScoreSheet();
    }
    return sheet;
  }

  @Override
  public int round() {
    return sheet.deal;
  }

  boolean plays(int seat) {
    return TurnOrder.plays(ring, seat);
  }

  void place(int seat, int place) {
    ownSheet().places[seat] = (byte) place;
    ring &= ~(1 << seat);
  }

  @Override
  void wentOut(int seat, @Nullable EventLog log) {
    if (added == null) {
      goOut(seat, log);
    } else {
      added.goingOut = true;
      turn = next(seat);
    }
  }

  /** Gives a seat its win. An added rule may have emptied the market in the meantime. */
  void goOut(int seat, @Nullable EventLog log) {
    boolean othersPlayOn = false;
    if (house.mode == WhotRules.Mode.PLAY_ON) {
      place(seat, Scoring.wentOut(this) + 1);
      if (log != null) {
        log.placed(WhotEvent.Kind.GO_OUT, seat, 0, sheet.places[seat]);
      }
      othersPlayOn = Integer.bitCount(ring) > 1;
    }
    if (othersPlayOn && turn >= 0) {
      passTurn(seat);
      return;
    }
    if (!othersPlayOn) {
      end(Ending.OUT);
    }
    closeDeal(log);
  }

  @Override
  void dealEnded(@Nullable EventLog log) {
    if (added == null) {
      closeDeal(log);
    }
  }

  void closeDeal(@Nullable EventLog log) {
    script = null;
    if (log != null) {
      log.dealEnds(this);
    }
    if (house.hasSeveralDeals()) {
      settleDeal(log);
    }
  }

  private void settleDeal(@Nullable EventLog log) {
    int players = ring;
    for (int rest = players; rest != 0; rest &= rest - 1) {
      int seat = Integer.numberOfTrailingZeros(rest);
      int place = Scoring.placeAfterDeal(this, players, seat);
      if (place > 0) {
        place(seat, place);
        if (log != null) {
          log.placed(WhotEvent.Kind.KNOCK_OUT, seat, 0, place);
        }
      }
    }
    if (Integer.bitCount(ring) > 1) {
      ScoreSheet next = ownSheet();
      for (int seat = 0; seat < hands.length; seat++) {
        next.totals[seat] = Scoring.score(this, seat);
      }
      next.deal++;
      next.first = next(next.first);
      dealFrom(next.first);
      if (log != null) {
        log.newDeal(this);
      }
    }
  }

  @Override
  public void leave(int seat) {
    boolean hadTheTurn = seat == turn;
    place(seat, Scoring.placeOfLeaver(this));
    market += hands[seat];
    hands[seat] = 0;
    deriveMarket();
    if (Integer.bitCount(ring) == 1) {
      end(Ending.FORFEIT);
    } else if (hadTheTurn) {
      passTurn(seat);
    }
    if (added != null) {
      added.left(hadTheTurn);
    }
  }

  /** Plays any legal move, and writes its events to the log. */
  void tell(Move move, EventLog log) {
    if (move instanceof Leave leave) {
      int held = handSize(leave.seat());
      leave(leave.seat());
      log.placed(WhotEvent.Kind.LEAVE, leave.seat(), held, sheet.places[leave.seat()]);
    } else {
      move(move.id(), log);
    }
  }

  /** See {@link WhotState#format()}. */
  int format() {
    return Math.max(
        house.format, script != null || ring != TurnOrder.everyone(hands.length) ? 2 : 1);
  }

  /** Goes on with another chance, after cards were moved by hand. */
  void reseed(long seed) {
    useSeed(seed);
    derive();
    if (added != null) {
      added.choose();
    }
  }

  /** Brings the derived fields into line with the others. */
  void derive() {
    allow();
    deriveMarket();
  }

  @Override
  public void apply(int action) {
    move(action, null);
  }

  /** The same loop as the default, kept here so that the compiler sees only this game in it. */
  @Override
  public int playout(long playSeed) {
    if (added != null) {
      return super.playout(playSeed);
    }
    int moves = 0;
    long word = Chance.mix(~playSeed, 0);
    while (turn >= 0) {
      long legal = legal();
      int rank = Chance.pick(word, Long.bitCount(legal));
      // The next word comes first, so that it is ready after a mispredicted branch.
      word = Chance.mix(~playSeed, ++moves);
      if (rank < Long.bitCount(legal & Actions.PLAYS)) {
        lay(Bits.nth(legal, rank), null);
      } else {
        applyOther(legal, rank);
      }
    }
    return moves;
  }

  /** Plays the legal move of that rank, which lays no card. Mostly there is no need to count. */
  void applyOther(long legal, int rank) {
    if (legal >>> Actions.DRAW == 1) {
      draw(null);
    } else {
      apply(Bits.nth(legal, rank));
    }
  }

  @Override
  public void playouts(long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
    if (added == null) {
      new Playouts(runSeed, from, to, finished).play(this);
    } else {
      super.playouts(runSeed, from, to, finished);
    }
  }

  @Override
  public int total(int seat) {
    return sheet.totals[seat];
  }

  @Override
  public void redeal(long[] cards, int[] whots, Dice dice) {
    for (int seat = 0; seat < hands.length; seat++) {
      long hand = CardSet.of(cards[seat], whots[seat]);
      market += hands[seat] - hand;
      hands[seat] = hand;
    }
    script = null;
    Hidden.reseed(this, dice);
  }

  @Override
  public void endWith(long[] cards, int[] whots, int topAction, int cardsDrawn, int reshuffles) {
    top = topAction < 0 ? CompiledRules.OPENING_WHOT : topAction;
    pile = CardSet.of(cards[seats()], whots[seats()]);
    market = house.deck - pile - CardSet.only(top);
    for (int seat = 0; seat < seats(); seat++) {
      hands[seat] = CardSet.of(cards[seat], whots[seat]);
      market -= hands[seat];
    }
    drawn = cardsDrawn;
    reshuffled = (short) reshuffles;
    end(Scoring.endingShownBy(this));
    derive();
  }

  @Override
  public int score(int seat) {
    return Scoring.score(this, seat);
  }

  @Override
  public int rank(int seat) {
    return Scoring.rank(this, seat);
  }

  @Override
  public int rankAfterForfeit(int seat, int loser) {
    if (added == null || !plays(seat)) {
      return super.rankAfterForfeit(seat, loser);
    }
    WhotKernel without = copy();
    without.ring &= ~(1 << loser);
    return without.rank(seat);
  }

  @Override
  public int urged() {
    return added == null ? -1 : added.urged;
  }

  /** The notes of the added rules. */
  int[] notes() {
    return added == null ? NO_NOTES : added.notes;
  }

  @Override
  public String ending() {
    return (ending == null ? Ending.OUT : ending).reason;
  }

  @Override
  public boolean isCutShort() {
    return ending == Ending.RESHUFFLE_LIMIT;
  }

  @Override
  public void observe(int seat, float[] into, int offset) {
    Arrays.fill(into, offset, offset + Observation.size(house), 0);
    Observation.write(this, seat, Entries.FLOATS, into, offset);
  }

  @Override
  public boolean observeBytes(int seat, long[] into, int offset) {
    Observation.write(this, seat, Entries.BYTES, into, offset);
    return true;
  }

  @Override
  public WhotKernel copy() {
    return new WhotKernel(this);
  }

  @Override
  public void copyInto(Simulator target) {
    WhotKernel to = (WhotKernel) target;
    copyDealInto(to);
    if (sheet != to.sheet) {
      sheet.copyInto(to.ownSheet());
    }
    if (added != null) {
      added.copyInto(requireNonNull(to.added));
    }
  }

  @Override
  public long hash() {
    long hash =
        Chance.mix(marketHash(), turnCode()) + (sheet == ScoreSheet.BLANK ? 0 : sheet.hash());
    for (long hand : hands) {
      hash = Chance.mix(hash, hand);
    }
    for (int note : notes()) {
      hash = Chance.mix(hash, note);
    }
    return hash;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WhotKernel that
        && Arrays.equals(hands, that.hands)
        && hasSameMarket(that)
        && sheet.equals(that.sheet)
        && Arrays.equals(notes(), that.notes())
        && turnCode() == that.turnCode();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash());
  }

  @Override
  public String toString() {
    return PositionText.write(this);
  }
}
