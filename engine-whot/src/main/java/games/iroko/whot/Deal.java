package games.iroko.whot;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The second layer of the kernel: the play of one deal, from the first card to the last. */
abstract class Deal extends Market {
  private static final long ALWAYS_IN_HAND = (1L << Actions.DRAW) | (1L << Actions.PASS);

  // The compiler folds these constants, as it would not the fields of an enum.
  static final int SAID = Flag.SAID_LAST_CARD.bit;
  static final int DECKING = Flag.DECKING.bit;
  static final int DREW = Flag.DREW.bit;
  private static final int REVERSED = Flag.REVERSED.bit;
  private static final int FREE = Flag.FREE.bit;

  final CompiledRules house;

  /** Each is a {@link CardSet}. */
  final long[] hands;

  /** See {@link CompiledRules}. */
  int top;

  /** The seat to move, or -1. */
  int turn;

  /** The seats that play. See {@link TurnOrder}. */
  int ring;

  int debt;

  /** A bit for each {@link Flag} that is raised. */
  int flags;

  /** Why the deal ended, or null while it goes on. */
  @Nullable Ending ending;

  /**
   * Derived: the actions that the top card, debt and double deck allow, whatever the hand holds.
   */
  long allowed;

  /** Null unless the game has added rules. */
  final @Nullable AddedPlay added;

  Deal(CompiledRules house) {
    this.added = house.hasAdded ? new AddedPlay((WhotKernel) this, house.added) : null;
    this.house = house;
    this.hands = new long[house.players];
  }

  /** A seat has laid its last card, and that card wins. */
  abstract void wentOut(int seat, @Nullable EventLog log);

  /** The move that ended the deal is complete. */
  abstract void dealEnded(@Nullable EventLog log);

  /** Deals from the whole deck, beginning with the seat that leads. */
  final void dealFrom(int leader) {
    Arrays.fill(hands, 0);
    restock(house.deck);
    debt = 0;
    flags = 0;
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
    top = card == Card.WHOT.id ? CompiledRules.OPENING_WHOT : card;
    if (house.opening == WhotRules.Opening.COMMAND) {
      debt = Effect.picks(house.effect(top));
      if (house.bears(top, Command.SUSPENSION)) {
        turn = TurnOrder.after(ring, beforeLeader, Effect.step(house.effect(top)));
      }
    }
    allow();
  }

  final int next(int seat) {
    return TurnOrder.after(ring, seat, TurnOrder.NEXT, has(REVERSED));
  }

  /** See {@link WhotSimulator#nextSeatAfter}. */
  public final int nextSeatAfter(int action) {
    return TurnOrder.after(
        ring, turn, TurnOrder.NEXT, has(REVERSED) != Actions.has(house.reverses, action));
  }

  /** Forgets what the mover owed, and had said or begun. */
  final void clearTurn() {
    debt = 0;
    flags &= Flag.OF_THE_DEAL;
  }

  final boolean has(int flag) {
    return (flags & flag) != 0;
  }

  final void set(int flag, boolean raised) {
    flags = raised ? flags | flag : flags & ~flag;
  }

  final void allow() {
    int standing =
        debt > 0
            ? CompiledRules.OWING
            : has(DECKING)
                ? CompiledRules.DECKING
                : has(DREW) ? CompiledRules.DREW : CompiledRules.USUAL;
    allowed = house.allows((has(FREE) ? CompiledRules.OPENING_WHOT : top) + standing);
  }

  /** The legal moves, as a mask. */
  public final long legal() {
    if (turn < 0) {
      return 0;
    }
    long legal = fitting();
    return !house.bendsMoves
        ? legal
        : added == null ? withHouseRules(legal, hands[turn]) : added.legal;
  }

  /** The moves that the mover's cards and the table allow, before any house rule. */
  final long fitting() {
    return (CardSet.plays(hands[turn]) | ALWAYS_IN_HAND) & allowed;
  }

  final long withHouseRules(long usual, long hand) {
    long legal = usual;
    if (house.barredLast != 0 && CardSet.size(hand) == 1) {
      legal &= ~house.barredLast;
    }
    if (house.forcedDraw) {
      legal &= ~(mustPlay(legal) << Actions.DRAW);
    }
    if (house.hasWarnings() && house.warnsWith(CardSet.size(hand)) && !has(SAID)) {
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

  /** Plays a legal move, and writes its events to the log, if there is one. */
  final void move(int action, @Nullable EventLog log) {
    if (added == null) {
      play(action, log);
    } else {
      added.play(action, log);
    }
  }

  /** The same for one of the usual moves, with no added rule's hooks. */
  final void play(int action, @Nullable EventLog log) {
    if (action < Actions.DRAW) {
      lay(action, log);
    } else if (action == Actions.DRAW) {
      draw(log);
    } else {
      speak(action, log);
    }
  }

  final void draw(@Nullable EventLog log) {
    int seat = turn;
    int owedOrOne = debt + owesNothing();
    WhotEvent.Kind kind = log == null || debt == 0 ? WhotEvent.Kind.DRAW : WhotEvent.Kind.PAY;
    if (house.staysAfterDraw && debt == 0) {
      set(DREW, house.afterDraw == WhotRules.AfterDraw.PLAY);
      flags &= ~SAID;
      allow();
    } else {
      clearTurn();
      allowed = house.allows(top + CompiledRules.USUAL);
      turn = next(seat);
    }
    take(seat, owedOrOne, kind, log);
    if (turn < 0) {
      dealEnded(log);
    }
  }

  /** Says last-card, or passes. */
  private void speak(int action, @Nullable EventLog log) {
    boolean said = action == Actions.LAST_CARD;
    set(SAID, said);
    if (log != null) {
      log.speak(turn, said, CardSet.size(hands[turn]));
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

  final void lay(int action, @Nullable EventLog log) {
    int seat = turn;
    long hand = hands[seat] - CardSet.only(action);
    hands[seat] = hand;
    int covered = top;
    pile += CardSet.only(covered);
    top = action;
    int owed = debt;
    int effect = house.effect(action);
    debt = owed + Effect.picks(effect);
    allowed = house.allowsAfter(action);
    turn = TurnOrder.after(ring, seat, Effect.step(effect));
    if (log != null) {
      log.lay(seat, action);
    }
    if (hand == 0 || Effect.isEventful(effect) || log != null) {
      followUp(seat, covered, owed, log);
    }
  }

  /** The rest of what laying a card can lead to. */
  private void followUp(int seat, int covered, int owed, @Nullable EventLog log) {
    long hand = hands[seat];
    boolean warned = has(SAID);
    flags &= Flag.OF_THE_DEAL;
    debt = owed > 0 && house.wipes(covered, top) ? 0 : debt;
    AddedPlay withholder = added != null && added.insteadOfWin > 0 ? added : null;
    if (hand == 0 && !Actions.has(house.cannotFinish, top) && withholder == null) {
      wentOut(seat, log);
      return;
    }
    set(DECKING, Actions.has(house.opensDoubleDeck, top));
    set(FREE, Actions.has(house.frees, top));
    allow();
    if (house.reverses != 0) {
      followDirection(seat, log);
    }
    if (log != null) {
      log.command(this, seat, owed);
    }
    if (Actions.has(house.generalMarkets, top)) {
      for (int other = next(seat); other != seat; other = next(other)) {
        take(other, 1, WhotEvent.Kind.TAKE, log);
      }
    }
    if (hand == 0 && withholder != null) {
      withholder.takeInsteadOfWin();
    } else if (hand == 0) {
      penalise(seat, WhotEvent.Cause.CANNOT_FINISH, log);
    } else if (house.warnsWith(CardSet.size(hand) + 1)
        && !warned
        && (added == null || !added.sparesPenalty)) {
      penalise(seat, WhotEvent.Cause.ofWarningWith(CardSet.size(hand) + 1), log);
    }
    if (turn < 0) {
      dealEnded(log);
    }
  }

  /** Turns the direction if the card just laid does, and sends the turn the way that play goes. */
  private void followDirection(int seat, @Nullable EventLog log) {
    if (Actions.has(house.reverses, top)) {
      flags ^= REVERSED;
      if (log != null) {
        log.add(WhotEvent.Kind.REVERSAL, seat, 0);
      }
    }
    turn = TurnOrder.after(ring, seat, Effect.step(house.effect(top)), has(REVERSED));
  }

  private void penalise(int seat, WhotEvent.Cause cause, @Nullable EventLog log) {
    int count = cause == WhotEvent.Cause.CANNOT_FINISH ? 1 : 2;
    if (log != null && turn >= 0) {
      log.penalty(seat, count, cause);
    }
    take(seat, count, WhotEvent.Kind.TAKE, log);
  }

  /** Gives a seat cards from the market, but none once the deal has ended. */
  final void take(int seat, int count, WhotEvent.Kind kind, @Nullable EventLog log) {
    int left = count; // A for loop would be compiled for many rounds, and this one mostly has one.
    while (turn >= 0) {
      long card = takeCard();
      hands[seat] += card;
      if (log != null) {
        log.take(kind, seat, card);
      }
      if (market == 0) {
        refill(log);
      }
      if (--left == 0) {
        return;
      }
    }
  }

  private void refill(@Nullable EventLog log) {
    if (!canReshuffle(house.reshuffles)) {
      end(Ending.ofDryMarket(pile, house.reshuffles));
      return;
    }
    if (log != null) {
      log.reshuffle(pile);
    }
    reshuffle();
  }

  final void end(Ending why) {
    debt = 0;
    flags = 0;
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
    to.flags = flags;
    if (to.ending != ending) {
      to.ending = ending;
    }
  }

  /** The top, the debt, the mover and the flags, in one number. */
  final long turnCode() {
    return ((long) flags << 40) | ((long) debt << 16) | (top << 8) | (turn + 1);
  }
}
