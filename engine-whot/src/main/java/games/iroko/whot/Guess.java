package games.iroko.whot;

import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Simulator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Samples the hidden hands so that they agree with all that a seat has seen. A card drawn after a
 * reshuffle was in that pile, and one held through it was not. It can also infer that a seat which
 * draws or spends a Whot has nothing else to play, until that seat shows that it does so by choice.
 */
final class Guess extends Clues implements BiConsumer<Simulator, Dice> {
  /** The likeliest readings are kept, and more only if all of those turn out to be wrong. */
  private static final int[] MOST_READINGS = {64, 1_024, 16_384};

  private final WhotView view;
  private final boolean infers;
  private final int most;
  private final Past past;
  private final List<Dealing> dealings = new ArrayList<>();
  private List<Reading> readings = new ArrayList<>();
  private boolean hasDropped;
  private double total;

  private Guess(WhotView view, Past past, boolean infers, int most) {
    super(view.concealed().house);
    this.view = view;
    this.past = past;
    this.infers = infers;
    this.most = most;
  }

  static BiConsumer<Simulator, Dice> of(
      WhotView view, List<? extends Event> events, boolean infers) {
    if (view.isOver()) {
      return view::sampleInto;
    }
    Past past = view.past(events);
    for (int most : MOST_READINGS) {
      Guess guess = new Guess(view, past, infers, most);
      if (guess.read()) {
        return guess;
      }
      if (!guess.hasDropped) {
        break;
      }
    }
    throw WhotView.otherEvents();
  }

  private boolean read() {
    past.tell(this);
    for (Reading reading : readings) {
      Dealing dealing = new Dealing(reading);
      if (dealing.settle()) {
        dealings.add(dealing);
        total += dealing.weight;
      }
    }
    return !dealings.isEmpty();
  }

  @Override
  void forget() {
    Reading reading = new Reading();
    Reading.Group market = reading.add(Reading.MARKET, past.unseen, CardSet.size(past.unseen));
    for (int seat = 0; seat < sizes.length; seat++) {
      if (seat != view.seat() && sizes[seat] > 0) {
        Reading.Group hand = market.copy();
        hand.holder = seat;
        hand.count = sizes[seat];
        market.count -= sizes[seat];
        reading.groups.add(hand);
      }
    }
    reading.groups.removeIf(group -> group.count == 0);
    if (market.count >= 0) {
      readings.add(reading);
    }
  }

  /** Replaces each reading by the ways in which it can go on. */
  private void branch(BiConsumer<Reading, List<Reading>> step) {
    List<Reading> ways = new ArrayList<>();
    readings.forEach(reading -> step.accept(reading, ways));
    if (ways.size() > 1) {
      Map<Long, Reading> distinct = new LinkedHashMap<>();
      for (Reading way : ways) {
        Reading twin = distinct.putIfAbsent(way.key(), way);
        if (twin != null) {
          twin.weight += way.weight;
        }
      }
      ways.clear();
      ways.addAll(distinct.values());
      ways.sort(Comparator.comparingDouble(way -> -way.weight));
      hasDropped |= ways.size() > most;
    }
    readings = ways.subList(0, Math.min(most, ways.size()));
    double highest = ways.isEmpty() ? 1 : Math.max(Double.MIN_NORMAL, ways.get(0).weight);
    readings.forEach(reading -> reading.weight /= highest);
  }

  private void show(int holder, long cards) {
    for (long rest = cards; rest != 0; rest -= CardSet.only(CardSet.first(rest))) {
      long card = CardSet.only(CardSet.first(rest));
      branch((reading, ways) -> reading.show(holder, card, ways));
    }
  }

  @Override
  void played(int seat, long card) {
    show(seat, seat == view.seat() ? 0 : card);
  }

  @Override
  void took(int seat, int count, long cards) {
    show(Reading.MARKET, cards);
    for (int card = 0; card < count && seat != view.seat(); card++) {
      branch((reading, ways) -> reading.draw(seat, ways));
    }
  }

  @Override
  void lacks(int seat, long probably, long certainly) {
    if (seat != view.seat() && (infers || certainly != 0)) {
      readings.forEach(reading -> reading.lack(seat, infers ? probably : 0, certainly));
    }
  }

  @Override
  void reshuffled(long pile) {
    readings.forEach(reading -> reading.add(Reading.MARKET, pile, CardSet.size(pile)));
  }

  @Override
  void left(int seat) {
    readings.forEach(reading -> reading.pass(seat, Reading.MARKET));
  }

  @Override
  void swapped(int one, int other) {
    readings.forEach(reading -> reading.pass(one, other));
  }

  @Override
  void received(int seat, long cards) {
    if (seat == view.seat()) {
      show(seat, cards);
    } else if (cards != 0) {
      readings.forEach(reading -> reading.add(seat, cards, CardSet.size(cards)));
    }
  }

  @Override
  public void accept(Simulator board, Dice dice) {
    Hidden.sample(view.concealed(), -1, view.seat(), view.ownKind(board), dice, this::deal);
  }

  private void deal(WhotKernel table, Dice dice) {
    int chosen = 0;
    if (dealings.size() > 1) {
      double luck = total * dice.below(1 << 30) / (1 << 30) - dealings.get(0).weight;
      while (luck >= 0 && chosen < dealings.size() - 1) {
        luck -= dealings.get(++chosen).weight;
      }
    }
    dealings.get(chosen).dealInto(table.hands, dice);
    for (int seat = 0; seat < table.seats(); seat++) {
      table.market -= seat == view.seat() ? 0 : table.hands[seat];
    }
  }
}
