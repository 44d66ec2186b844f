package games.iroko.whot.ai;

import games.iroko.core.Dice;
import games.iroko.core.Simulator;
import games.iroko.core.search.MonteCarlo;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Data;
import games.iroko.whot.Card;
import games.iroko.whot.WhotEvent;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Samples the hidden hands with what the public events give away. Each hidden card has a mask of
 * what it can be. A card drawn after a reshuffle was in that pile, and a card held through one was
 * not. A seat that draws or spends a Whot probably has nothing else to play, unless it has shown
 * that it does so by choice.
 */
final class Guess implements MonteCarlo.Sampler {
  private static final long ANY = WhotSimulator.ORDINARY | WhotSimulator.WHOTS;

  private static final int NOBODY = -1;

  /** One card of another seat. */
  private static final class Unknown {
    int seat;
    long possible;
    long likely = ANY;
    boolean heldThroughReshuffle;
    boolean isKnown;

    Unknown(int seat, long possible) {
      this.seat = seat;
      this.possible = possible;
    }

    long mask() {
      return isKnown ? possible : possible & likely;
    }
  }

  private final WhotView view;
  private final WhotSimulator base;
  private final List<Unknown> unknowns = new ArrayList<>();
  private final boolean[] holdsBack;
  private final long[] hands;
  private final int[] whots;
  private final long unseen;
  private final int unseenWhots;

  /** What the market can hold. */
  private long market = ANY;

  /**
   * The last pile that refilled it, and how many cards held through that came back with leavers.
   */
  private long reshuffled = ANY;

  private int leftWithHeldCards;

  /** The cards that could be played at this point of the events, without a debt and with one. */
  private long playable;

  private long defences;
  private int debtor = NOBODY;

  /** The seat that laid the top card, until another acts, and the cards that it may add. */
  private int layer = NOBODY;

  private long followers;

  /** Whether a pass now would follow a draw, and not close a double deck. */
  private boolean drewLast;

  /** The events may begin anywhere in the game, or be none. */
  Guess(WhotView view, List<WhotEvent> history) {
    List<WhotEvent> events = ofThisDeal(history);
    this.view = view;
    base = view.sample(Dice.seeded(0)).simulator();
    int seats = base.seats();
    holdsBack = new boolean[seats];
    hands = new long[seats];
    whots = new int[seats];
    List<Card> seen = new ArrayList<>(view.pile());
    seen.add(view.top());
    seen.addAll(view.hand());
    unseen = base.deck() & WhotSimulator.ORDINARY & ~WhotSimulator.setOf(seen);
    unseenWhots = view.game().rules().whots() - Collections.frequency(seen, Card.WHOT);
    if (events.stream().noneMatch(event -> event.kind() == WhotEvent.Kind.PLAY)) {
      lay(base.topAction());
    }
    List<Integer> sizes = Data.bySeat(seats, view::handSize);
    for (int at = events.size() - 1; at >= 0; at--) {
      WhotEvent event = events.get(at);
      if (event.kind() == WhotEvent.Kind.SWAP_HANDS) {
        Collections.swap(sizes, event.seats().get(0), event.seats().get(1));
      } else if (gain(event) != 0) {
        sizes.set(event.seat(), sizes.get(event.seat()) - gain(event));
      }
    }
    for (int seat = 0; seat < seats; seat++) {
      resize(seat, sizes.get(seat));
    }
    events.forEach(this::note);
    for (int seat = 0; seat < seats; seat++) {
      resize(seat, view.handSize(seat));
    }
    unknowns.sort(
        Comparator.comparingInt(card -> card.isKnown ? -1 : Long.bitCount(card.mask() & unseen)));
  }

  /** Nothing that was seen in an earlier deal says anything about this one. */
  private static List<WhotEvent> ofThisDeal(List<WhotEvent> events) {
    int from = events.size();
    while (from > 0 && events.get(from - 1).kind() != WhotEvent.Kind.NEW_DEAL) {
      from--;
    }
    return events.subList(from, events.size());
  }

  private static int gain(WhotEvent event) {
    return switch (event.kind()) {
      case PLAY -> -1;
      case DRAW, PAY, TAKE, DEALT -> event.count();
      case LEAVE -> -event.count();
      default -> 0;
    };
  }

  private List<Unknown> held(int seat) {
    List<Unknown> held = new ArrayList<>(unknowns);
    held.removeIf(card -> card.seat != seat);
    return held;
  }

  private void resize(int seat, int size) {
    List<Unknown> held = held(seat);
    unknowns.removeAll(held.subList(Math.max(0, Math.min(size, held.size())), held.size()));
    for (int count = held.size(); count < size && seat != view.seat(); count++) {
      unknowns.add(new Unknown(seat, market));
    }
  }

  private void note(WhotEvent event) {
    int seat = event.seat();
    long fits = seat == layer ? followers : playable;
    switch (event.kind()) {
      case PLAY -> {
        long card = WhotSimulator.setOf(event.cards());
        shed(seat, card);
        if (card == WhotSimulator.WHOTS) {
          lacks(seat, (debtor == seat ? defences : fits) & WhotSimulator.ORDINARY);
        }
        lay(Long.numberOfTrailingZeros(card));
        layer = card == WhotSimulator.WHOTS ? NOBODY : seat;
        followers = base.playableAfter(Long.numberOfTrailingZeros(card));
      }
      case CALL -> event.shape().ifPresent(shape -> lay(WhotMove.whot(shape).id()));
      case DRAW -> lacks(seat, fits);
      case PAY -> {
        lacks(seat, defences);
        debtor = NOBODY;
      }
      case DEBT -> debtor = seat;
      case BLOCK, GO_OUT -> debtor = NOBODY;
      case PASS -> lacks(seat, drewLast ? fits : 0);
      case TURN_UP ->
          lay(event.cards().contains(Card.WHOT) ? -1 : WhotMove.play(event.cards().get(0)).id());
      case LEAVE -> leave(seat);
      case SWAP_HANDS -> swap(event.seats().get(0), event.seats().get(1));
      case RECEIVE -> receive(seat, event.cards());
      case RESHUFFLE -> reshuffle(WhotSimulator.setOf(event.cards()));
      default -> {}
    }
    drewLast = event.kind() == WhotEvent.Kind.DRAW;
    layer = drewLast && seat != layer ? NOBODY : layer;
    if (gain(event) > 0) {
      resize(seat, held(seat).size() + gain(event));
    }
  }

  private void swap(int one, int other) {
    for (Unknown card : unknowns) {
      card.seat = card.seat == one ? other : card.seat == other ? one : card.seat;
    }
    resize(view.seat(), 0);
  }

  /** The cards that this seat has given away are known for certain. */
  private void receive(int seat, List<Card> cards) {
    for (Card card : seat == view.seat() ? List.<Card>of() : cards) {
      Unknown known = new Unknown(seat, WhotSimulator.setOf(List.of(card)));
      known.isKnown = true;
      known.heldThroughReshuffle = (known.possible & reshuffled) == 0 && !card.equals(Card.WHOT);
      unknowns.add(known);
    }
  }

  /** Whatever a leaver may have held can now be drawn from the market. */
  private void leave(int seat) {
    for (Unknown card : held(seat)) {
      market |= card.possible;
      leftWithHeldCards += card.heldThroughReshuffle ? 1 : 0;
    }
    resize(seat, 0);
    debtor = debtor == seat ? NOBODY : debtor;
  }

  private void lay(int top) {
    playable = base.playableOn(top, false);
    defences = base.playableOn(top, true);
  }

  private void lacks(int seat, long cards) {
    if ((base.deck() & WhotSimulator.ORDINARY & ~cards) == 0) {
      // Where any card fits, as after a free hold on, a draw or a Whot was plainly a choice.
      return;
    }
    for (Unknown card : held(seat)) {
      card.likely &= holdsBack[seat] ? ANY : ~cards;
    }
  }

  /** The card was most probably the one that could be the fewest others. */
  private void shed(int seat, long played) {
    List<Unknown> held = held(seat);
    if (held.stream().allMatch(card -> (card.mask() & played) == 0)) {
      holdsBack[seat] = true;
      held.forEach(card -> card.likely = ANY);
    }
    held.stream()
        .min(
            Comparator.comparingInt(
                card -> (card.mask() & played) == 0 ? Long.SIZE : Long.bitCount(card.mask())))
        .ifPresent(unknowns::remove);
  }

  private void reshuffle(long pile) {
    market = pile;
    reshuffled = pile;
    leftWithHeldCards = 0;
    for (Unknown card : unknowns) {
      card.possible &= ~(pile & WhotSimulator.ORDINARY);
      card.heldThroughReshuffle = true;
    }
  }

  @Override
  public void sampleInto(Simulator game, Dice dice) {
    long free = unseen;
    int freeWhots = unseenWhots;
    // Every unseen card that was not in the reshuffled pile was held through it. The rest of those
    // are Whots.
    int heldWhots = leftWithHeldCards - Long.bitCount(unseen & ~reshuffled);
    for (int i = 0; i < unknowns.size(); i++) {
      heldWhots += unknowns.get(i).heldThroughReshuffle ? 1 : 0;
    }
    for (int seat = 0; seat < hands.length; seat++) {
      hands[seat] = seat == view.seat() ? base.hand(seat) : 0;
      whots[seat] = seat == view.seat() ? base.whots(seat) : 0;
    }
    for (int i = 0; i < unknowns.size(); i++) {
      Unknown card = unknowns.get(i);
      int wilds =
          card.heldThroughReshuffle && !card.isKnown
              ? Math.max(0, Math.min(heldWhots, freeWhots))
              : freeWhots;
      long mask = card.mask();
      mask = choices(mask, free, wilds) > 0 ? mask : card.possible;
      if (choices(mask, free, wilds) == 0) {
        mask = ANY;
        wilds = freeWhots;
      }
      int pick = dice.below(choices(mask, free, wilds));
      if (pick < Long.bitCount(mask & free)) {
        long bit = 1L << Bits.nth(mask & free, pick);
        hands[card.seat] |= bit;
        free ^= bit;
      } else {
        whots[card.seat]++;
        freeWhots--;
        heldWhots -= card.heldThroughReshuffle ? 1 : 0;
      }
    }
    base.copyInto(game);
    ((WhotSimulator) game).redeal(hands, whots, dice);
  }

  private static int choices(long mask, long free, int wilds) {
    return Long.bitCount(mask & free) + ((mask & WhotSimulator.WHOTS) == 0 ? 0 : wilds);
  }
}
