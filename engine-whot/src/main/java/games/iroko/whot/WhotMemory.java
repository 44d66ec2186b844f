package games.iroko.whot;

import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.spi.Entries;
import games.iroko.core.spi.Memory;
import java.util.Arrays;
import java.util.Collections;

/**
 * What the events have given away, kept move by move at a small cost. It never claims too much, and
 * with three seats or more it may know less than a {@link Guess}. docs/research.md has the layout.
 */
final class WhotMemory extends Clues implements Memory {
  private static final int CARDS = CardSet.ORDINARY;

  private final int seats;

  /** By seat, the cards that it may hold, for all that a spectator knows. */
  private final long[] may;

  private long market;

  /** At {@code viewer * seats + seat}, the cards that the viewer has seen in that hand. */
  private final long[] shown;

  /** By seat, for each card from the oldest on that has declined any: the actions that it has. */
  private final long[][] declined;

  private final int[] decliners;
  private int swappers;

  WhotMemory(CompiledRules house) {
    super(house);
    seats = house.players;
    may = new long[seats];
    shown = new long[house.hasAdded ? seats * seats : 0];
    declined = new long[seats][8];
    decliners = new int[seats];
  }

  private WhotMemory(WhotMemory from) {
    super(from);
    seats = from.seats;
    may = from.may.clone();
    market = from.market;
    shown = from.shown.clone();
    declined = new long[seats][];
    Arrays.setAll(declined, seat -> from.declined[seat].clone());
    decliners = from.decliners.clone();
    swappers = from.swappers;
  }

  @Override
  public Memory copy() {
    return new WhotMemory(this);
  }

  @Override
  void forget() {
    Arrays.fill(may, ORDINARY);
    Arrays.fill(shown, 0);
    Arrays.fill(decliners, 0);
    market = ORDINARY;
  }

  @Override
  void played(int seat, long card) {
    for (int at = 0; at < shown.length; at++) {
      shown[at] &= ~card;
    }
    // It was the oldest card that it can have been. If there is none, this seat holds cards back.
    long[] cards = declined[seat];
    int count = decliners[seat];
    int at = 0;
    while (at < count && (cards[at] & CardSet.plays(card)) != 0) {
      at++;
    }
    if (at < count) {
      System.arraycopy(cards, at + 1, cards, at, --decliners[seat] - at);
    } else if (count > sizes[seat]) {
      decliners[seat] = 0;
    }
  }

  @Override
  void took(int seat, int count, long cards) {
    may[seat] |= market;
  }

  @Override
  void lacks(int seat, long probably, long certainly) {
    may[seat] &= ~certainly;
    if (declined[seat].length < sizes[seat]) {
      declined[seat] = Arrays.copyOf(declined[seat], 2 * sizes[seat]);
    }
    long[] cards = declined[seat];
    for (int at = 0; at < sizes[seat]; at++) {
      cards[at] = probably | (at < decliners[seat] ? cards[at] : 0);
    }
    decliners[seat] = sizes[seat];
  }

  @Override
  void reshuffled(long pile) {
    market = pile;
    for (int seat = 0; seat < seats; seat++) {
      may[seat] &= ~pile;
    }
  }

  @Override
  void left(int seat) {
    market |= may[seat];
    decliners[seat] = 0;
    for (int at = seat; at < shown.length; at += seats) {
      shown[at] = 0;
    }
  }

  @Override
  void swapped(int one, int other) {
    swappers = (1 << one) | (1 << other);
    swap(may, one, other);
    for (int row = 0; row < shown.length; row += seats) {
      swap(shown, row + one, row + other);
    }
    Collections.swap(Arrays.asList(declined), one, other);
    int count = decliners[one];
    decliners[one] = decliners[other];
    decliners[other] = count;
  }

  private static void swap(long[] values, int one, int other) {
    long value = values[one];
    values[one] = values[other];
    values[other] = value;
  }

  @Override
  void received(int seat, long cards) {
    int viewer = Integer.numberOfTrailingZeros(swappers & ~(1 << seat));
    shown[viewer * seats + seat] = cards & ORDINARY;
    shown[seat * seats + seat] = 0;
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public float[] highs() {
    float[] highs = new float[2 * CARDS * (seats - 1) + (seats > 2 ? CARDS : 0)];

    for (int entry = 0; entry < highs.length; entry++) {
      highs[entry] = entry / CARDS % 2 == 0 ? 1 : CardSet.size(house.deck);
    }
    return highs;
  }

  @Override
  public void start(Simulator board) {
    WhotKernel table = (WhotKernel) board;
    for (int seat = 0; seat < seats; seat++) {
      sizes[seat] = table.handSize(seat);
    }
    begin(table.pile + CardSet.only(table.top));
  }

  @Override
  public void play(Simulator board, Move move) {
    EventLog log = new EventLog(EventLog.EVERYONE);
    ((WhotKernel) board).tell(move, log);
    log.tell(this);
  }

  @Override
  public void hear(Event event) {
    hear(((WhotEvent) event).parts);
  }

  @Override
  public <T> void write(
      Simulator board, int viewer, Entries<T> entries, T into, int start, int entry) {
    WhotKernel table = (WhotKernel) board;
    if (table.isOver()) {
      return;
    }
    long unseen = house.deck - table.pile - CardSet.only(table.top) - table.hands[viewer];
    long inHands = unseen & ORDINARY & ~market;
    long once = 0;
    long twice = 0;
    for (int seat = 0; seat < seats; seat++) {
      long held = seat == viewer || sizes[seat] == 0 ? 0 : may[seat];
      twice |= once & held;
      once |= held;
    }
    int at = entry;
    for (int ahead = 1; ahead < seats; ahead++, at += 2 * CARDS) {
      int seat = viewer + ahead - (viewer + ahead < seats ? 0 : seats);
      long seen = shown.length == 0 ? 0 : shown[viewer * seats + seat];
      long only = sizes[seat] == 0 ? 0 : may[seat] & ~twice;
      entries.putFlags(into, start, at, seen | (inHands & only), 1);
      // An older card has declined all that a newer one has.
      long rest = unseen & ORDINARY;
      for (int card = decliners[seat]; card > 0; card--) {
        long newly = declined[seat][card - 1] & rest;
        if (newly != 0) {
          entries.putFlags(into, start, at + CARDS, newly, card);
        }
        rest &= ~declined[seat][card - 1];
      }
    }
    if (seats > 2) {
      entries.putFlags(into, start, at, inHands, 1);
    }
  }

  @Override
  public float[] stateHighs() {
    float[] highs = new float[seats * (CARDS + 1)];
    for (int entry = 0; entry < highs.length; entry++) {
      highs[entry] = entry % (CARDS + 1) < CARDS ? 1 : Math.max(1, CardSet.whots(house.deck));
    }
    return highs;
  }

  @Override
  public void writeState(Simulator board, int first, float[] into, int offset) {
    for (int ahead = 0; ahead < seats; ahead++) {
      long hand = ((WhotKernel) board).hands[first + ahead - (first + ahead < seats ? 0 : seats)];
      Observation.putCards(Entries.FLOATS, into, offset, ahead * (CARDS + 1), hand);
    }
  }
}
