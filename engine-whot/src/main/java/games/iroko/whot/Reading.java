package games.iroko.whot;

import games.iroko.core.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One way to read the events. The unseen cards fall into pools: those of the deal, those of each
 * reshuffle, and each hand that was given away. A reading says how many cards of each pool every
 * holder has. There are several readings only where a Whot or a leaver's card could be of either.
 */
final class Reading {
  static final int MARKET = -1;

  /** Some cards of one holder, which nothing tells apart. The masks are of actions. */
  static final class Group {
    int holder;
    int pool;
    long possible;
    long likely;
    int count;

    /** Whether it is known to lack some cards of its pool. */
    boolean isNarrowed;

    Group copy() {
      Group copy = new Group();
      copy.holder = holder;
      copy.pool = pool;
      copy.possible = possible;
      copy.likely = likely;
      copy.count = count;
      copy.isNarrowed = isNarrowed;
      return copy;
    }
  }

  final List<Group> groups = new ArrayList<>();

  /** By pool, its unseen Whots. */
  int[] whots = {};

  /** How many deals lead here, as a share of the likeliest reading's. */
  double weight = 1;

  /** A bit for each seat that has played a card which it seemed to lack. */
  private int holdBack;

  /** Gives a holder some cards of a new pool, and returns that pool's group. */
  Group add(int holder, long cards, int count) {
    Group group = new Group();
    group.holder = holder;
    group.pool = whots.length;
    group.possible = CardSet.plays(cards);
    group.likely = Actions.PLAYS;
    group.count = count;
    whots = Arrays.copyOf(whots, whots.length + 1);
    whots[group.pool] = CardSet.whots(cards);
    groups.add(group);
    return group;
  }

  private Reading copy() {
    Reading copy = new Reading();
    groups.forEach(group -> copy.groups.add(group.copy()));
    copy.whots = whots.clone();
    copy.weight = weight;
    copy.holdBack = holdBack;
    return copy;
  }

  /** Adds to the list each way in which a holder can have shown a card. This one is used up. */
  void show(int holder, long card, List<Reading> ways) {
    long actions = CardSet.plays(card);
    if (holder != MARKET && !seemsToHold(holder, actions)) {
      holdBack |= 1 << holder;
      groups.forEach(group -> group.likely |= group.holder == holder ? Actions.PLAYS : 0);
    }
    List<Integer> sources = new ArrayList<>();
    for (int at = 0; at < groups.size(); at++) {
      Group group = groups.get(at);
      if (group.holder == holder && (group.possible & actions) != 0 && isNarrowest(at, actions)) {
        sources.add(at);
      }
    }
    for (int way = 0; way < sources.size(); way++) {
      Reading next = way == sources.size() - 1 ? this : copy();
      next.remove(next.groups.get(sources.get(way)), card);
      ways.add(next);
    }
  }

  private boolean seemsToHold(int holder, long actions) {
    for (Group group : groups) {
      if (group.holder == holder && (group.possible & group.likely & actions) != 0) {
        return true;
      }
    }
    return false;
  }

  /** To take a card from the group that can be the fewest others rules no hand out. */
  private boolean isNarrowest(int index, long actions) {
    Group group = groups.get(index);
    for (int at = 0; at < groups.size(); at++) {
      Group other = groups.get(at);
      boolean isRival =
          other.holder == group.holder
              && other.pool == group.pool
              && (other.possible & actions) != 0
              && (other.possible & ~group.possible) == 0;
      int order = Integer.compare(width(other, actions), width(group, actions));
      if (isRival
          && (other.possible != group.possible || order < 0 || (order == 0 && at < index))) {
        return false;
      }
    }
    return true;
  }

  private static int width(Group group, long actions) {
    return (group.likely & actions) == 0 ? Long.SIZE : Long.bitCount(group.likely);
  }

  private void remove(Group source, long card) {
    boolean isWhot = CardSet.whots(card) > 0;
    int alike = 0;
    for (Group group : groups) {
      alike += group.holder == source.holder && group.pool == source.pool ? group.count : 0;
    }
    weight *= (double) alike * (isWhot ? whots[source.pool] : 1) / choices(source, source.possible);
    take(source);
    boolean lastWhot = isWhot && --whots[source.pool] == 0;
    for (Group group : groups) {
      group.possible &=
          ~(isWhot ? lastWhot && group.pool == source.pool ? Actions.WHOTS : 0 : card);
    }
  }

  /** How many cards one of a group can be, among these actions. */
  int choices(Group group, long actions) {
    return Long.bitCount(actions & Clues.ORDINARY)
        + ((actions & Actions.WHOTS) == 0 ? 0 : whots[group.pool]);
  }

  private void take(Group source) {
    if (--source.count == 0) {
      groups.remove(source);
    }
  }

  /** Adds to the list each way in which a seat can have taken an unseen card. */
  void draw(int seat, List<Reading> ways) {
    List<Integer> sources = new ArrayList<>();
    for (int at = 0; at < groups.size(); at++) {
      if (groups.get(at).holder == MARKET) {
        sources.add(at);
      }
    }
    for (int way = 0; way < sources.size(); way++) {
      Reading next = way == sources.size() - 1 ? this : copy();
      Group source = next.groups.get(sources.get(way));
      Group drawn = source.copy();
      drawn.holder = seat;
      drawn.count = 1;
      next.weight *= source.count;
      next.take(source);
      next.groups.add(drawn);
      next.merge();
      ways.add(next);
    }
  }

  void lack(int seat, long probably, long certainly) {
    for (Group group : groups) {
      if (group.holder == seat) {
        for (int card = 0; card < group.count && (group.possible & certainly) != 0; card++) {
          weight *=
              (double) choices(group, group.possible & ~certainly) / choices(group, group.possible);
          group.isNarrowed = true;
        }
        group.possible &= ~certainly;
        group.likely &= ((holdBack >>> seat) & 1) == 1 ? Actions.PLAYS : ~probably;
      }
    }
    merge();
  }

  /** Each of two holders takes the other's cards, or the market takes a leaver's. */
  void pass(int one, int other) {
    for (Group group : groups) {
      if (group.holder == one || (group.holder == other && other != MARKET)) {
        group.holder = group.holder == one ? other : one;
        group.likely |= other == MARKET ? Actions.PLAYS : 0;
      }
    }
    merge();
  }

  private void merge() {
    for (int last = groups.size() - 1; last > 0; last--) {
      Group late = groups.get(last);
      for (int at = 0; at < last; at++) {
        Group early = groups.get(at);
        if (early.holder == late.holder
            && early.pool == late.pool
            && early.possible == late.possible
            && early.likely == late.likely) {
          early.count += late.count;
          early.isNarrowed |= late.isNarrowed;
          groups.remove(last);
          break;
        }
      }
    }
  }

  /** The same for readings that allow the same hands, whatever their pools are called. */
  long key() {
    long key = 0;
    for (Group group : groups) {
      int among = (group.possible & Clues.ORDINARY) == 0 ? 0 : whots[group.pool];
      key += group.count * Chance.mix(Chance.mix(group.possible, group.holder), among);
    }
    return key;
  }
}
