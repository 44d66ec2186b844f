package games.iroko.whot;

import games.iroko.core.Dice;
import games.iroko.core.spi.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Deals the hidden hands as one {@link Reading} allows. */
final class Dealing {
  private static final int WHOT = CardSet.ORDINARY;
  private static final int NONE = -1;

  final double weight;
  private final Reading reading;

  /** A place for each card to deal, the most restricted first. */
  private final Reading.Group[] places;

  private final long[] masks;
  private final int[] dealt;
  private final int[] whotsLeft;
  private final boolean[] asked;
  private long taken;

  Dealing(Reading reading) {
    this.reading = reading;
    weight = reading.weight;
    List<Reading.Group> all = new ArrayList<>();
    for (Reading.Group group : reading.groups) {
      // The market gets whatever is left, unless it holds a card that can be only some of that.
      if (group.holder != Reading.MARKET || group.isNarrowed) {
        all.addAll(Collections.nCopies(group.count, group));
      }
    }
    all.sort(
        Comparator.comparingInt(group -> reading.choices(group, group.possible & group.likely)));
    places = all.toArray(new Reading.Group[0]);
    masks = new long[places.length];
    dealt = new int[places.length];
    asked = new boolean[places.length];
    whotsLeft = new int[reading.whots.length];
  }

  /** Keeps as many of the inferences as can be true together. False if no deal fits even so. */
  boolean settle() {
    Arrays.setAll(masks, place -> places[place].possible & places[place].likely);
    for (int stuck = deal(bound -> 0); stuck != NONE; stuck = deal(bound -> 0)) {
      int doubted = stuck;
      while (doubted >= 0 && masks[doubted] == places[doubted].possible) {
        doubted--;
      }
      if (doubted < 0) {
        return false;
      }
      masks[doubted] = places[doubted].possible;
    }
    return true;
  }

  /** Adds a deal to the hands, once it is settled. */
  void dealInto(long[] hands, Dice dice) {
    deal(dice);
    for (int place = 0; place < places.length; place++) {
      if (places[place].holder != Reading.MARKET) {
        hands[places[place].holder] += CardSet.only(dealt[place]);
      }
    }
  }

  /** Returns the first place for which there is no card, or none. */
  private int deal(Dice dice) {
    taken = 0;
    System.arraycopy(reading.whots, 0, whotsLeft, 0, whotsLeft.length);
    for (int place = 0; place < places.length; place++) {
      if (!pick(place, dice)) {
        Arrays.fill(asked, false);
        if (!borrow(place, place, dice)) {
          return place;
        }
      }
    }
    return NONE;
  }

  private boolean pick(int place, Dice dice) {
    long open = masks[place] & Clues.ORDINARY & ~taken;
    int pool = places[place].pool;
    int ordinary = Long.bitCount(open);
    int choices = ordinary + ((masks[place] & Actions.WHOTS) == 0 ? 0 : whotsLeft[pool]);
    if (choices == 0) {
      return false;
    }
    int pick = dice.below(choices);
    if (pick < ordinary) {
      dealt[place] = Bits.nth(open, pick);
      taken |= 1L << dealt[place];
    } else {
      dealt[place] = WHOT;
      whotsLeft[pool]--;
    }
    return true;
  }

  /** Takes the card of one of the filled places that can get another, as in bipartite matching. */
  private boolean borrow(int place, int filled, Dice dice) {
    for (int other = 0; other < filled; other++) {
      int card = dealt[other];
      if (!asked[other]
          && places[other].pool == places[place].pool
          && Actions.has(masks[place], card)) {
        asked[other] = true;
        if (pick(other, dice) || borrow(other, filled, dice)) {
          dealt[place] = card;
          return true;
        }
      }
    }
    return false;
  }
}
