package games.iroko.whot;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The second layer of the kernel: the play of one deal, from the first card to the last. */
abstract class Deal extends Market {
  private static final long ALWAYS_IN_HAND = (1L << Actions.DRAW) | (1L << Actions.PASS);

  final House house;

  /** Each is a {@link CardSet}. */
  final long[] hands;

  /** See {@link House}. */
  int top;

  /** The seat to move, or -1. */
  int turn;

  /** The seats that play. See {@link TurnOrder}. */
  int ring;

  int debt;

  /** Whether the mover has just said last-card. */
  boolean said;

  boolean decking;

  /** Whether the mover has drawn, and may now play or pass. */
  boolean drew;

  /** Why the deal ended, or null while it goes on. */
  @Nullable Ending ending;

  /**
   * Derived: the actions that the top card, debt and double deck allow, whatever the hand holds.
   */
  long allowed;

  Deal(House house) {
    this.house = house;
    this.hands = new long[house.players];
  }

  /** A seat has laid its last card, and that card wins. */
  abstract void wentOut(int seat, @Nullable Story story);

  /** The move that ended the deal is complete. */
  abstract void dealEnded(@Nullable Story story);

  /** Deals from the whole deck, beginning with the seat that leads. */
  final void dealFrom(int leader) {
    Arrays.fill(hands, 0);
    restock(house.deck);
    clearTurn();
    ending = null;
    turn = leader;
    int seat = leader;
    int dealtLast = leader;
    for (int left = house.hand * Integer.bitCount(ring); left > 0; left--) {
      hands[seat] += takeCard();
      dealtLast = seat;
      seat = next(seat);
    }
    turnUp(dealtLast);
  }

  /** An opening command works as if the seat before the leader had laid it. */
  private void turnUp(int beforeLeader) {
    boolean plain = house.opening == WhotRules.Opening.PLAIN;
    int card = CardSet.first(plain ? takeCardAmong(Actions.PLAYS & ~house.special) : takeCard());
    top = card == Card.WHOT.id ? House.OPENING_WHOT : card;
    if (house.opening == WhotRules.Opening.COMMAND) {
      debt = Effect.picks(house.effect(top));
      if (house.bears(top, Command.SUSPENSION)) {
        turn = TurnOrder.after(ring, beforeLeader, Effect.step(house.effect(top)));
      }
    }
    allow();
  }

  final int next(int seat) {
    return TurnOrder.after(ring, seat, TurnOrder.NEXT);
  }

  /** Forgets what the mover owed, and had said or begun. */
  final void clearTurn() {
    debt = 0;
    said = false;
    decking = false;
    drew = false;
  }

  final void allow() {
    int standing =
        debt > 0 ? House.OWING : decking ? House.DECKING : drew ? House.DREW : House.FREE;
    allowed = house.allows(top + standing);
  }

  /** The legal moves, as a mask. */
  public final long legal() {
    if (turn < 0) {
      return 0;
    }
    long hand = hands[turn];
    long legal = (CardSet.plays(hand) | ALWAYS_IN_HAND) & allowed;
    return house.bendsMoves ? withHouseRules(legal, hand) : legal;
  }

  private long withHouseRules(long usual, long hand) {
    long legal = usual;
    if (house.barredLast != 0 && CardSet.size(hand) == 1) {
      legal &= ~house.barredLast;
    }
    if (house.forcedDraw) {
      legal &= ~(mustPlay(legal) << Actions.DRAW);
    }
    if (house.hasWarnings() && house.warnsWith(CardSet.size(hand)) && !said) {
      legal |= canPlay(legal) << Actions.LAST_CARD;
    }
    return legal;
  }

  /** Under a forced draw: 1 if the mover has a card to play and no debt to pay instead, else 0. */
  private long mustPlay(long legal) {
    return canPlay(legal) & owesNothing();
  }

  /** 1 if any of the actions plays a card, else 0. */
  private static long canPlay(long actions) {
    return -(actions & Actions.PLAYS) >>> 63;
  }

  /** 1 if there is no debt, else 0. A branch here could not be predicted. */
  private int owesNothing() {
    return (debt - 1) >>> 31;
  }

  /** Plays a legal move, and tells the story of it if there is one to tell it to. */
  final void play(int action, @Nullable Story story) {
    if (action < Actions.DRAW) {
      lay(action, story);
    } else if (action == Actions.DRAW) {
      draw(story);
    } else {
      speak(action, story);
    }
  }

  final void draw(@Nullable Story story) {
    int seat = turn;
    int owedOrOne = debt + owesNothing();
    WhotEvent.Kind kind = story == null || debt == 0 ? WhotEvent.Kind.DRAW : WhotEvent.Kind.PAY;
    if (house.staysAfterDraw && debt == 0) {
      drew = house.afterDraw == WhotRules.AfterDraw.PLAY;
      allow();
    } else {
      debt = 0;
      allowed = house.allows(top + House.FREE);
      turn = next(seat);
    }
    said = false;
    take(seat, owedOrOne, kind, story);
    if (turn < 0) {
      dealEnded(story);
    }
  }

  /** Says last-card, or passes. */
  private void speak(int action, @Nullable Story story) {
    said = action == Actions.LAST_CARD;
    if (story != null) {
      story.speak(turn, said, CardSet.size(hands[turn]));
    }
    if (!said) {
      passTurn(turn);
    }
  }

  /** Gives the player after a seat a fresh turn. */
  final void passTurn(int seat) {
    clearTurn();
    allow();
    turn = next(seat);
  }

  final void lay(int action, @Nullable Story story) {
    int seat = turn;
    long hand = hands[seat] - CardSet.only(action);
    hands[seat] = hand;
    pile += CardSet.only(top);
    top = action;
    int owed = debt;
    int effect = house.effect(action);
    debt = owed + Effect.picks(effect);
    allowed = house.allowsAfter(action);
    turn = TurnOrder.after(ring, seat, Effect.step(effect));
    if (story != null) {
      story.lay(seat, action);
    }
    if (hand == 0 || Effect.isEventful(effect) || story != null) {
      followUp(seat, owed, story);
    }
  }

  /** The rest of what laying a card can lead to. */
  private void followUp(int seat, int owed, @Nullable Story story) {
    long hand = hands[seat];
    boolean warned = said;
    said = false;
    drew = false;
    if (hand == 0 && !Actions.has(house.cannotFinish, top)) {
      wentOut(seat, story);
      return;
    }
    decking = Actions.has(house.opensDoubleDeck, top);
    if (Actions.has(house.wipes, top) && owed > 0) {
      debt = 0;
      allow();
    }
    if (story != null) {
      story.command(this, seat, owed);
    }
    if (Actions.has(house.generalMarkets, top)) {
      for (int other = next(seat); other != seat; other = next(other)) {
        take(other, 1, WhotEvent.Kind.TAKE, story);
      }
    }
    if (hand == 0) {
      penalise(seat, WhotEvent.Cause.CANNOT_FINISH, story);
    } else if (house.warnsWith(CardSet.size(hand) + 1) && !warned) {
      penalise(seat, WhotEvent.Cause.ofWarningWith(CardSet.size(hand) + 1), story);
    }
    if (turn < 0) {
      dealEnded(story);
    }
  }

  private void penalise(int seat, WhotEvent.Cause cause, @Nullable Story story) {
    int count = cause == WhotEvent.Cause.CANNOT_FINISH ? 1 : 2;
    if (story != null && turn >= 0) {
      story.penalty(seat, count, cause);
    }
    take(seat, count, WhotEvent.Kind.TAKE, story);
  }

  /** Gives a seat cards from the market, but none once the deal has ended. */
  private void take(int seat, int count, WhotEvent.Kind kind, @Nullable Story story) {
    int left = count; // A for loop would be compiled for many rounds, and this one mostly has one.
    while (turn >= 0) {
      long card = takeCard();
      hands[seat] += card;
      if (story != null) {
        story.take(kind, seat, card);
      }
      if (market == 0) {
        refill(story);
      }
      if (--left == 0) {
        return;
      }
    }
  }

  private void refill(@Nullable Story story) {
    if (!canReshuffle(house.reshuffles)) {
      end(Ending.ofDryMarket(pile, house.reshuffles));
      return;
    }
    if (story != null) {
      story.reshuffle(pile);
    }
    reshuffle();
  }

  final void end(Ending why) {
    clearTurn();
    turn = -1;
    ending = why;
  }

  final void copyDealInto(Deal to) {
    for (int seat = 0; seat < hands.length; seat++) {
      to.hands[seat] = hands[seat];
    }
    copyMarketInto(to);
    to.top = top;
    to.allowed = allowed;
    to.turn = turn;
    to.ring = ring;
    to.debt = debt;
    to.said = said;
    to.decking = decking;
    to.drew = drew;
    if (to.ending != ending) {
      to.ending = ending;
    }
  }

  /** The top, the debt and how the turn stands, in one number. */
  final long turnCode() {
    return ((long) debt << 16)
        | (top << 8)
        | ((turn + 1) << 4)
        | (drew ? 4 : 0)
        | (said ? 2 : 0)
        | (decking ? 1 : 0);
  }
}
