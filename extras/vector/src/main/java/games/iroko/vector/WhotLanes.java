package games.iroko.vector;

import static games.iroko.vector.WhotPlanes.ANY;
import static games.iroko.vector.WhotPlanes.DEBT;
import static games.iroko.vector.WhotPlanes.DUE;
import static games.iroko.vector.WhotPlanes.LANES;
import static games.iroko.vector.WhotPlanes.MARKET;
import static games.iroko.vector.WhotPlanes.PILE;
import static games.iroko.vector.WhotPlanes.SET;
import static games.iroko.vector.WhotPlanes.SHAPES;
import static games.iroko.vector.WhotPlanes.SIZE;
import static games.iroko.vector.WhotPlanes.TAKING;
import static games.iroko.vector.WhotPlanes.TOP_BIT;
import static games.iroko.vector.WhotPlanes.TOP_SHAPE;
import static games.iroko.vector.WhotPlanes.TURN;
import static games.iroko.vector.WhotPlanes.WHOTS;
import static games.iroko.vector.WhotPlanes.hand;
import static games.iroko.vector.WhotPlanes.plane;

import games.iroko.core.Chance;
import games.iroko.core.bulk.MoveLog;
import games.iroko.whot.Card;
import games.iroko.whot.Shape;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.internal.PlayedElsewhere;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Whot by {@code random}. The kernel deals and scores each game. Plain code reshuffles. */
final class WhotLanes extends Lanes {
  private static final int ORDINARY = Long.bitCount(WhotSimulator.ORDINARY);

  /** The options that the lanes play at any value. A change to any other goes to the kernel. */
  private static final Set<String> OPTIONS_PLAYED =
      Set.of(
          "players",
          "hand",
          "whots",
          "hold-on",
          "pick-two",
          "pick-three",
          "suspension",
          "general-market",
          "market-replay",
          "reshuffles",
          "draw",
          "target",
          "opening",
          "pick-two-cards",
          "pick-three-cards",
          "shapes",
          "highest");

  /** By card id: its shape and its bit. */
  private static final int[] SHAPE = new int[ORDINARY];

  private static final short[] BIT = new short[ORDINARY];

  /** By shape times 16 plus the index of a bit: the card id. */
  private static final int[] ID = new int[SHAPES * Short.SIZE];

  static {
    for (Shape shape : Shape.values()) {
      for (int number : shape.numbers()) {
        int id = WhotMove.play(Card.of(shape, number)).id();
        SHAPE[id] = shape.ordinal();
        BIT[id] = (short) (1 << (number - 1));
        ID[shape.ordinal() * Short.SIZE + number - 1] = id;
      }
    }
  }

  private final WhotSimulator table;
  private final short[] planes;
  private final Picks picks;

  private final Plays plays;

  private final int mostReshuffles;
  private final int dealt;
  private final int deckWhots;

  private final Ranks ranks;
  private final int[] reshuffled = new int[LANES];
  private final long[] cards;
  private final int[] whots;

  WhotLanes(Whot game) {
    super(LANES);
    WhotRules rules = game.rules();
    table = game.start(Chance.seeded(0)).simulator();
    planes = new short[hand(game.seats())];
    ranks = new Ranks(planes);
    picks = new Picks(rules, planes, ranks);

    plays = new Plays(rules, planes);

    mostReshuffles = rules.reshuffles();
    dealt = rules.hand() * game.seats() + 1;
    deckWhots = rules.whots();
    cards = new long[game.seats() + 1];
    whots = new int[cards.length];
  }

  /**
   * Whether the lanes play these rules: one deal, in which a move is to lay one card or to draw.
   */
  static boolean covers(Whot game) {
    return changesOnly(game, OPTIONS_PLAYED);
  }

  @Override
  List<Runnable> steps() {
    List<Runnable> steps = new ArrayList<>(picks.steps());

    steps.addAll(plays.steps());
    steps.add(this::restartStopped);
    return steps;
  }

  private void restartStopped() {
    plays.eachStopped(
        lane -> {
          if (!isIdle(lane)) {
            goOn(lane);
          }
        });
  }

  private void goOn(int lane) {
    boolean whot = planes[TOP_BIT + lane] <= 0;
    int top = whot ? plane(WHOTS) + lane : plane(planes[TOP_SHAPE + lane]) + lane;
    short topCard = whot ? 1 : planes[TOP_BIT + lane];
    planes[PILE + top] -= topCard;
    planes[PILE + plane(SIZE) + lane]--;
    if (planes[TAKING + lane] == 0
        || planes[PILE + plane(SIZE) + lane] == 0
        || reshuffled[lane] == mostReshuffles) {
      end(lane);
      return;
    }
    reshuffled[lane]++;
    for (int at = lane; at < plane(SET); at += LANES) {
      planes[MARKET + at] = planes[PILE + at];
      planes[PILE + at] = 0;
    }
    planes[PILE + top] = topCard;
    planes[PILE + plane(SIZE) + lane] = 1;
  }

  private void end(int lane) {
    for (int holder = 0; holder < cards.length; holder++) {
      int set = (holder < table.seats() ? hand(holder) : PILE) + lane;
      cards[holder] = 0;
      for (int shape = 0; shape < SHAPES; shape++) {
        for (int rest = planes[set + plane(shape)]; rest != 0; rest &= rest - 1) {
          cards[holder] |= 1L << id(shape, rest);
        }
      }
      whots[holder] = planes[set + plane(WHOTS)];
    }
    int shape = planes[TOP_SHAPE + lane];
    int bit = planes[TOP_BIT + lane];
    int top = bit == ANY ? -1 : bit == 0 ? ORDINARY + shape : id(shape, bit);
    ((PlayedElsewhere) table).endWith(cards, whots, top, ranks.cardsDrawn(lane), reshuffled[lane]);
    report(table, ranks.moves(lane), MoveLog.NONE);
    nextGame(lane);
  }

  private static int id(int shape, int bits) {
    return ID[shape * Short.SIZE + Integer.numberOfTrailingZeros(bits)];
  }

  @Override
  boolean startGame(int lane, long seed) {
    table.reset(seed);
    int top = table.topAction();
    long market = table.deck() & ~(top < 0 ? 0 : 1L << top);
    int marketWhots = deckWhots - (top < 0 ? 1 : 0);
    for (int seat = 0; seat < table.seats(); seat++) {
      put(hand(seat) + lane, table.hand(seat), table.whots(seat));
      market &= ~table.hand(seat);
      marketWhots -= table.whots(seat);
    }
    put(MARKET + lane, market, marketWhots);
    put(PILE + lane, top < 0 ? 0 : 1L << top, top < 0 ? 1 : 0);
    planes[TOP_SHAPE + lane] = (short) (top < 0 ? 0 : SHAPE[top]);
    planes[TOP_BIT + lane] = top < 0 ? ANY : BIT[top];
    planes[TURN + lane] = (short) table.turn();
    planes[DEBT + lane] = (short) table.debt();
    planes[DUE + lane] = 0;

    ranks.startGame(lane, seed, dealt);
    reshuffled[lane] = 0;
    return true;
  }

  private void put(int set, long actions, int whotCards) {
    for (int shape = 0; shape < SHAPES; shape++) {
      planes[set + plane(shape)] = 0;
    }
    long ordinary = actions & WhotSimulator.ORDINARY;
    for (long rest = ordinary; rest != 0; rest &= rest - 1) {
      int id = Long.numberOfTrailingZeros(rest);
      planes[set + plane(SHAPE[id])] |= BIT[id];
    }
    planes[set + plane(WHOTS)] = (short) whotCards;
    planes[set + plane(SIZE)] = (short) (Long.bitCount(ordinary) + whotCards);
  }
}
