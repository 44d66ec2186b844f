package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * The house rules of one game, worked out for each card before play begins, so that the kernel
 * looks an answer up and does not branch on options. A <em>top</em> is the action that laid the top
 * card, or {@link #OPENING_WHOT}.
 */
final class CompiledRules {
  /** The top when a Whot was turned up, and so no shape was called. */
  static final int OPENING_WHOT = Actions.DRAW;

  /**
   * How a turn stands: as usual, with a debt, in a double deck, or after a draw that lets the mover
   * play. Added to a top, it is an index for {@link #allows}.
   */
  static final int USUAL = 0;

  static final int OWING = 64;
  static final int DECKING = 128;
  static final int DREW = 192;

  final Whot game;
  final AddedRules added;
  final boolean hasAdded;
  final int players;
  final int hand;
  final long deck;
  final int reshuffles;

  final boolean forcedDraw;
  final WhotRules.Mode mode;
  final int target;
  final WhotRules.AfterDraw afterDraw;
  final WhotRules.Opening opening;

  /** See {@link WhotState#format()}. */
  final int format;

  final int observationVersion;

  /** Masks of actions: the Whots and commands, and the Whots that call a shape of this deck. */
  final long special;

  final long calls;

  /** Masks of actions: those that call a general market, or open a double deck. */
  final long generalMarkets;

  final long opensDoubleDeck;

  /**
   * Masks of actions: those that turn the direction of play, and those that any card may follow.
   */
  final long reverses;

  final long frees;

  /** Masks of actions, for a last card: those that cannot win, and those that may not be played. */
  final long cannotFinish;

  final long barredLast;

  /** Whether the legal moves depend on more than the top card and the cards held. */
  final boolean bendsMoves;

  /** Whether a draw that pays no debt leaves the turn with its player. */
  final boolean staysAfterDraw;

  /** Bit n is set if a player with n cards says last-card before playing one. */
  private final int warningSizes;

  private final long[] allows = new long[256];
  private final long[] allowsAfter = new long[64];
  private final int[] effects = new int[64];

  /** By top: the actions that wipe out a debt on it. */
  private final long[] wipes = new long[64];

  /** By the number who play: the commands after which their player moves again. */
  private final long[] repeatTurn = new long[TurnOrder.MOST_SEATS + 1];

  private final long[] commands = new long[Command.values().length];

  CompiledRules(Whot game, WhotRules rules) {
    this.game = game;
    added = new AddedRules(rules);
    hasAdded = added.rules.length > 0;
    players = rules.players();
    hand = rules.hand();
    deck = deckOf(rules);
    reshuffles = rules.reshuffles();

    forcedDraw = rules.draw() == WhotRules.Draw.FORCED;
    mode = rules.mode();
    target = rules.target();
    afterDraw = rules.afterDraw();
    staysAfterDraw = afterDraw != WhotRules.AfterDraw.STOP;
    opening = rules.opening();
    format = Options.format(rules.settings);
    warningSizes = (rules.lastCard() ? 1 << 2 : 0) | (rules.semiLastCard() ? 1 << 3 : 0);
    refuseContradictions(rules);

    long commanding = 0;
    for (Command command : Command.values()) {
      commands[command.ordinal()] = numbered(rules.numberOf(command).orElse(0)) & deck;
      commanding |= bearing(command);
    }
    special = commanding | Actions.WHOTS;
    calls = ((1L << rules.shapes()) - 1) << Actions.WHOT;
    generalMarkets = bearing(Command.GENERAL_MARKET);
    opensDoubleDeck = rules.doubleDecking() ? Actions.PLAYS & ~special : 0;
    reverses =
        bearing(Command.REVERSE)
            | switch (rules.alsoReverses()) {
              case NOTHING -> 0;
              case PICKS -> pickCards();
              case WHOT -> rules.whots() > 0 ? calls : 0;
            };
    frees = rules.holdOnEffect() == WhotRules.HoldOnEffect.FREE ? bearing(Command.HOLD_ON) : 0;
    cannotFinish = rules.finish() == WhotRules.Finish.PLAIN ? special : 0;
    barredLast = rules.specialLast() == WhotRules.SpecialLast.BARRED ? special : 0;
    bendsMoves = forcedDraw || hasWarnings() || barredLast != 0 || hasAdded;
    tabulate(rules);
    observationVersion = Observation.version(this);
  }

  private static long deckOf(WhotRules rules) {
    int shapes = rules.shapes();
    int highest = rules.highest();
    return CardSet.of(
        CardSet.ordinaries(
            card -> card.shape().get().ordinal() < shapes && card.number() <= highest),
        rules.whots());
  }

  private long pickCards() {
    return bearing(Command.PICK_TWO) | bearing(Command.PICK_THREE);
  }

  private void tabulate(WhotRules rules) {
    boolean flagsMatterToAnyCard =
        hasAdded
            || hasWarnings()
            || afterDraw == WhotRules.AfterDraw.PLAY
            || (reverses | frees) != 0;
    long blocks = rules.whotBlocks() ? calls : 0;
    long eventful =
        flagsMatterToAnyCard ? Actions.PLAYS : generalMarkets | opensDoubleDeck | blocks;
    long draw = 1L << Actions.DRAW;
    long pass = 1L << Actions.PASS;
    allows[USUAL + OPENING_WHOT] = WhotSimulator.ORDINARY | calls | draw;
    allows[DREW + OPENING_WHOT] = WhotSimulator.ORDINARY | calls | pass;
    // An added rule can put a debt on any card.
    allows[OWING + OPENING_WHOT] = blocks | draw;
    long debtors = hasAdded ? WhotSimulator.ORDINARY : pickCards();
    for (int top = 0; top < OPENING_WHOT; top++) {
      Card card = Card.ALL.get(Math.min(top, Actions.WHOT));
      Shape shape = top < Actions.WHOT ? card.shape().get() : Shape.ALL.get(top - Actions.WHOT);
      long sameNumber = numbered(card.number());
      WhotRules.Defence defence =
          bears(top, Command.PICK_THREE) ? rules.pickThreeDefence() : rules.defence();
      long cancels = defence == WhotRules.Defence.CANCEL ? sameNumber & debtors : 0;
      wipes[top] = blocks | cancels;
      long defences =
          switch (defence) {
            case STACK, CANCEL -> sameNumber;
            case MIX -> pickCards();
            case NONE -> 0;
          };
      long fits = CardSet.shaped(shape) | sameNumber | calls;
      allows[USUAL + top] = fits | draw;
      allows[DREW + top] = fits | pass;
      allows[OWING + top] = defences | blocks | draw;
      allows[DECKING + top] = sameNumber | pass;
      int picks =
          bears(top, Command.PICK_TWO)
              ? rules.pickTwoCards()
              : bears(top, Command.PICK_THREE) ? rules.pickThreeCards() : 0;
      int standing = picks > 0 ? OWING : Actions.has(opensDoubleDeck, top) ? DECKING : USUAL;
      int step = step(rules, top, shape);
      allowsAfter[top] = allows[standing + top];
      effects[top] = Effect.of(picks, step, Actions.has(eventful | cancels, top));
      for (int playing = 2; playing <= players; playing++) {
        boolean again = TurnOrder.after(TurnOrder.everyone(playing), 0, step) == 0;
        repeatTurn[playing] |= again ? special & (1L << top) : 0;
      }
    }
  }

  private void refuseContradictions(WhotRules rules) {
    Map<Integer, Command> taken = new HashMap<>();
    for (Command command : Command.values()) {
      OptionalInt number = rules.numberOf(command);
      Command other = number.isPresent() ? taken.put(number.getAsInt(), command) : null;
      if (other != null) {
        throw new BadInputException(
            Message.of(
                "same-number",
                other
                    + " and "
                    + command
                    + " are both on "
                    + number.getAsInt()
                    + "; give one of them a free number, or off",
                "commands",
                List.of(other, command),
                "number",
                number));
      }
    }
    int most = (CardSet.size(deck) - 2) / players;
    if (hand > most) {
      throw new BadInputException(
          Message.of(
              "no-market",
              "hand="
                  + hand
                  + " for "
                  + players
                  + " players leaves no market in a deck of "
                  + CardSet.size(deck)
                  + (most < 1
                      ? "; choose a larger deck or fewer players"
                      : "; choose a hand from 1 to " + most),
              "hand",
              hand,
              "players",
              players,
              "deck",
              CardSet.size(deck),
              "most",
              most));
    }
  }

  private int step(WhotRules rules, int action, Shape shape) {
    if (bears(action, Command.SUSPENSION)) {
      return rules.starSuspendsTwo() && shape == Shape.STAR
          ? TurnOrder.SKIP_TWO
          : TurnOrder.SKIP_ONE;
    }
    if (bears(action, Command.HOLD_ON)) {
      return rules.holdOnEffect() == WhotRules.HoldOnEffect.SKIP
          ? TurnOrder.SKIP_ONE
          : TurnOrder.AGAIN;
    }
    boolean again = bears(action, Command.GENERAL_MARKET) && rules.marketReplay();
    return again || Actions.has(opensDoubleDeck, action) ? TurnOrder.AGAIN : TurnOrder.NEXT;
  }

  private static long numbered(int number) {
    return CardSet.numbered(number);
  }

  boolean hasWarnings() {
    return warningSizes != 0;
  }

  /** Whether a player with that many cards is to say last-card before playing one. */
  boolean warnsWith(int cards) {
    return ((warningSizes >>> Math.min(cards, 4)) & 1) != 0;
  }

  boolean hasSeveralDeals() {
    return mode == WhotRules.Mode.KNOCK_OUT || mode == WhotRules.Mode.POINTS;
  }

  /** See {@link WhotSimulator#playableAfter}. */
  long playableAfter(int action) {
    return allows[USUAL + (Actions.has(frees, action) ? OPENING_WHOT : action)] & Actions.PLAYS;
  }

  /** Whether an action wipes out the debt on a top. */
  boolean wipes(int top, int action) {
    return Actions.has(wipes[top], action);
  }

  /** The actions that make a player miss a turn. */
  long skips() {
    long skips = 0;
    for (int action = 0; action < Actions.DRAW; action++) {
      skips |= Effect.step(effects[action]) >= TurnOrder.SKIP_ONE ? 1L << action : 0;
    }
    return skips;
  }

  long repeatTurn(int playing) {
    return repeatTurn[playing];
  }

  long bearing(Command command) {
    return commands[command.ordinal()];
  }

  boolean bears(int action, Command command) {
    return Actions.has(bearing(command), action);
  }

  /** The actions that the table allows, whatever the hand holds. */
  long allows(int standingAndTop) {
    return allows[standingAndTop];
  }

  /** The {@link Effect} of laying a card. */
  int effect(int action) {
    return effects[action];
  }

  /** What {@link #allows} gives once a card is laid, unless it wipes out a debt. */
  long allowsAfter(int action) {
    return allowsAfter[action];
  }
}
