package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;

/** Reads events for what they tell of the hidden cards. Each set here is a {@link CardSet}. */
abstract class Clues {
  static final long ORDINARY = WhotSimulator.ORDINARY;

  private static final int NOBODY = -1;

  final CompiledRules house;

  /** The size of each hand, as it stands once an event has been told. */
  final int[] sizes;

  /** The actions that fit the top, without a debt and with one. None while the top is unknown. */
  private long playable;

  private long defences;
  private int debtor;

  /** The seat that laid the top card, until another acts, and the cards that it may add. */
  private int layer;

  private long followers;

  /** Whether a pass now would follow a draw, and not close a double deck. */
  private boolean drewLast;

  Clues(CompiledRules house) {
    this.house = house;
    sizes = new int[house.players];
  }

  Clues(Clues from) {
    house = from.house;
    sizes = from.sizes.clone();
    playable = from.playable;
    defences = from.defences;
    debtor = from.debtor;
    layer = from.layer;
    followers = from.followers;
    drewLast = from.drewLast;
  }

  /** Nothing is known of any hand but its size. */
  abstract void forget();

  abstract void played(int seat, long card);

  /** The cards are none unless they were seen. */
  abstract void took(int seat, int count, long cards);

  /** The seat probably holds no card for these actions, and certainly none for those. */
  abstract void lacks(int seat, long probably, long certainly);

  abstract void reshuffled(long pile);

  abstract void left(int seat);

  abstract void swapped(int one, int other);

  /** After a swap, the two seats have seen this hand. */
  abstract void received(int seat, long cards);

  /** Begins with these cards face up. Only an ordinary card alone tells what fits. */
  final void begin(long faceUp) {
    debtor = NOBODY;
    layer = NOBODY;
    drewLast = false;
    playable = 0;
    defences = 0;
    if (CardSet.size(faceUp) == 1 && CardSet.whots(faceUp) == 0) {
      lay(CardSet.first(faceUp));
    }
    forget();
  }

  final void hear(WhotEvent.Parts event) {
    int seat = event.seat;
    long fits = seat == layer ? followers : playable;
    switch (event.kind) {
      case PLAY -> play(seat, event.cards, debtor == seat ? defences : fits);
      case CALL -> lay(WhotMove.whot(requireNonNull(event.shape)).id());
      case DRAW -> {
        declines(seat, fits, mustPlay(seat, fits));
        layer = seat == layer ? layer : NOBODY;
      }
      case PAY -> {
        declines(seat, defences, 0);
        debtor = NOBODY;
      }
      case PASS -> declines(seat, drewLast ? fits : 0, 0);
      case DEBT -> debtor = seat;
      case BLOCK, GO_OUT -> debtor = NOBODY;
      case LEAVE -> {
        sizes[seat] = 0;
        left(seat);
        debtor = debtor == seat ? NOBODY : debtor;
      }
      case SWAP_HANDS -> swapped(event.seats.get(0), event.seats.get(1));
      case RECEIVE -> {
        sizes[seat] = event.count;
        received(seat, event.cards);
      }
      case RESHUFFLE -> reshuffled(event.cards);
      case NEW_DEAL -> Arrays.fill(sizes, 0);
      case DEALT -> sizes[seat] = event.count;
      case TURN_UP -> begin(event.cards);
      default -> {}
    }
    if (takesCards(event.kind)) {
      sizes[seat] += event.count;
      took(seat, event.count, event.cards);
    }
    drewLast = event.kind == WhotEvent.Kind.DRAW;
  }

  static boolean takesCards(WhotEvent.Kind kind) {
    return kind == WhotEvent.Kind.DRAW || kind == WhotEvent.Kind.PAY || kind == WhotEvent.Kind.TAKE;
  }

  private void play(int seat, long card, long fitted) {
    sizes[seat]--;
    played(seat, card);
    if (CardSet.whots(card) > 0) {
      declines(seat, fitted & ORDINARY, 0);
      layer = NOBODY;
    } else {
      lay(CardSet.first(card));
      layer = seat;
      followers = house.playableAfter(CardSet.first(card));
    }
  }

  private void lay(int top) {
    playable = house.allows(top + CompiledRules.USUAL) & Actions.PLAYS;
    defences = house.allows(top + CompiledRules.OWING) & Actions.PLAYS;
  }

  /** The cards that a seat would have had to play, in place of a draw. */
  private long mustPlay(int seat, long fits) {
    boolean isForced = house.forcedDraw && !house.hasAdded;
    return isForced ? fits & ~(sizes[seat] == 1 ? house.barredLast : 0) : 0;
  }

  private void declines(int seat, long fits, long certainly) {
    // Where any card fits, as after a free hold on, a draw or a Whot was plainly a choice.
    boolean anyFits = (house.deck & ORDINARY & ~fits) == 0;
    if (fits != 0) {
      lacks(seat, whole(anyFits ? certainly : fits), whole(certainly));
    }
  }

  /** A small deck allows only some calls, but to lack one is to lack every Whot. */
  private static long whole(long actions) {
    return actions | ((actions & Actions.WHOTS) == 0 ? 0 : Actions.WHOTS);
  }
}
