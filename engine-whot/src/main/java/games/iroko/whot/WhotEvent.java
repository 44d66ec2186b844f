package games.iroko.whot;

import games.iroko.core.Event;
import games.iroko.core.Message;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.EventFrame;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One thing that a Whot move did, as one seat may see it: an immutable value. */
public final class WhotEvent implements Event {
  /** What happened, and what the other fields then mean. Later releases add kinds. */
  public enum Kind {
    /** The seat laid the one card in {@code cards} on top. That ends any called shape. */
    PLAY("{who} played {cards}."),
    /** The seat called the {@code shape}. */
    CALL("{who} called {shape}."),
    /** The seat chose to draw: {@code count} is 1. Only that seat sees the {@code cards}. */
    DRAW("{who} drew {cards}."),
    /**
     * The seat took {@code count} cards that it owed, and no debt is left. Only it sees the {@code
     * cards}.
     */
    PAY("{who} picked {cards}."),
    /**
     * The seat took {@code count} cards for a general market or a penalty. Only it sees the {@code
     * cards}.
     */
    TAKE("{who} took {cards}."),
    /** The seat now owes {@code count} cards in all. */
    DEBT("{who} must pick {count}."),
    /** The seat wiped out its debt of {@code count}. */
    BLOCK("{who} wiped out a debt of {count}."),
    /** The seat moves again. */
    HOLD_ON("Hold on! {who} will play again."),
    /** The seat misses a turn. */
    SUSPENSION("{who} will miss a turn."),
    /** The seat sent the others to market. A {@link #TAKE} for each follows. */
    GENERAL_MARKET("General market! {who} sent everyone else to draw."),
    /** The seat must take {@code count} cards for the {@code cause}. A {@link #TAKE} follows. */
    PENALTY("{who} {offence}, and must take {many}."),
    /** The seat said last-card. The {@code cause} tells under which rule. */
    LAST_CARD("{who} said \"{warning}\"."),
    /** The seat closed its double deck, or played nothing after its draw. */
    PASS("{who} passed."),
    /** The pile, which held these {@code count} {@code cards}, became the market. */
    RESHUFFLE("The market ran out, and the pile refilled it with {many}."),
    /** The market ran dry for good, so the hands are counted. */
    COUNT("The market is dry, so the hands are counted."),
    /** The seat gave up, which ends the game. */
    FORFEIT("{who} gave up the game."),
    /**
     * The game is over, with no debt left, and the seat won it. With no seat, first place is
     * shared; under added rules, by the {@code seats}.
     */
    END("{result}."),
    /**
     * The seat left with that {@code place}. Its {@code count} cards went into the market unseen,
     * and any debt of its own went with it.
     */
    LEAVE("{who} left, in {place} place."),
    /** Under play-on, the seat emptied its hand and took that {@code place}. No debt is left. */
    GO_OUT("{who} went out, in {place} place."),
    /** Deal number {@code count} of several is over. A {@link #SHOW} for each player follows. */
    DEAL_END("Deal {count} is over."),
    /**
     * The seat showed its {@code cards}, which {@code count} that much and make its {@code total}.
     */
    SHOW("{who} showed {hand}."),
    /** The deal put the seat out with that {@code place}, by its count or at the target. */
    KNOCK_OUT("{who} got knocked out, in {place} place."),
    /** Every card is back in the market for deal number {@code count}, which the seat leads. */
    NEW_DEAL("Deal {count} begins. {who} will lead."),
    /** The seat was dealt {@code count} cards. Only it sees the {@code cards}. */
    DEALT("{who} got {cards}."),
    /** The one card in {@code cards} was turned up from the market. */
    TURN_UP("The card turned up is {cards}."),
    /** The seat's card turned the direction of play. A new deal goes forwards again. */
    REVERSAL("{who} turned the direction of play."),
    /** The seat made the {@code move} of an added rule. */
    SAY("{who} said \"{move}\"."),
    /**
     * An added {@code rule} said something of the seat, with that {@code code} and {@code count}.
     */
    ANNOUNCE(""),
    /** An added rule gave the seat the turn. */
    TURN("{who} will play next."),
    /** The two {@code seats} exchanged their hands. A {@link #RECEIVE} for each follows. */
    SWAP_HANDS("{seats} swapped hands."),
    /**
     * After a swap, the seat's whole hand is these {@code count} cards. Only the two see the {@code
     * cards}.
     */
    RECEIVE("{who} got {cards}."),
    /** It was read from the text of a later release. See {@link WhotEvent#unknown()}. */
    UNKNOWN(EventFrame.UNKNOWN_SENTENCE);

    /** Its English, with gaps in braces that {@link Sentences} fills. */
    final String sentence;

    Kind(String sentence) {
      this.sentence = sentence;
    }
  }

  /** The rule behind a penalty or a last-card. Later releases add causes. */
  public enum Cause {
    /** Under {@code finish=plain}, a last card could not win. */
    CANNOT_FINISH,
    /** A player says last-card before playing down to one card. */
    LAST_CARD,
    /** A player says last-card before playing down to two cards. */
    SEMI_LAST_CARD;

    static Cause ofWarningWith(int cardsHeld) {
      return cardsHeld == 2 ? LAST_CARD : SEMI_LAST_CARD;
    }
  }

  /** The fields, which nobody changes once an event has them. */
  static final class Parts {
    final Kind kind;
    final int seat;
    int count;

    /** A {@link CardSet}. */
    long cards;

    @Nullable Shape shape;
    @Nullable Cause cause;
    int place;
    int total;
    List<Integer> seats = List.of();

    /** The name of an added move, or that of the rule which announces the sentence. */
    String word = "";

    @Nullable Message sentence;
    OptionalInt turn = OptionalInt.empty();
    Map<String, String> unknown = Map.of();

    Parts(Kind kind, int seat) {
      this.kind = kind;
      this.seat = seat;
    }
  }

  final Parts parts;

  WhotEvent(Parts parts) {
    this.parts = parts;
  }

  @Override
  public Kind kind() {
    return parts.kind;
  }

  /** The seat concerned, or -1. */
  public int seat() {
    return parts.seat;
  }

  /** The number that the kind describes, or 0. */
  public int count() {
    return parts.count;
  }

  /** The cards concerned, in card order: none where they are another seat's secret. */
  public List<Card> cards() {
    return CardSet.list(parts.cards);
  }

  /** The place that the seat took, or 0. */
  public int place() {
    return parts.place;
  }

  /** For {@link Kind#SHOW}, the seat's score with this deal's count. Otherwise 0. */
  public int total() {
    return parts.total;
  }

  /** The rule behind a {@link Kind#PENALTY} or a {@link Kind#LAST_CARD}. */
  public Optional<Cause> cause() {
    return Optional.ofNullable(parts.cause);
  }

  /** The seats of a {@link Kind#SWAP_HANDS}, or those that won together at the {@link Kind#END}. */
  public List<Integer> seats() {
    return Collections.unmodifiableList(parts.seats);
  }

  /** The name of the move of a {@link Kind#SAY}. */
  public Optional<String> move() {
    return kind() == Kind.SAY ? Optional.of(parts.word) : Optional.empty();
  }

  /** The name of the rule behind an {@link Kind#ANNOUNCE}. */
  public Optional<String> rule() {
    return kind() == Kind.ANNOUNCE ? Optional.of(parts.word) : Optional.empty();
  }

  /** The code of its sentence, as that rule declared it. */
  public Optional<String> code() {
    return Optional.ofNullable(parts.sentence).map(Message::code);
  }

  /** Its English, with gaps in braces. */
  String pattern() {
    return parts.sentence == null ? kind().sentence : parts.sentence.toString();
  }

  /** The shape of a {@link Kind#CALL}. */
  public Optional<Shape> shape() {
    return Optional.ofNullable(parts.shape);
  }

  @Override
  public OptionalInt turn() {
    return parts.turn;
  }

  @Override
  public Map<String, String> unknown() {
    return parts.unknown;
  }

  @Override
  public Map<String, Object> data() {
    return Data.with(
        Event.super.data(),
        "seat",
        seat(),
        "count",
        count(),
        "cards",
        cards(),
        "shape",
        shape(),
        "cause",
        cause(),
        "place",
        place(),
        "total",
        total(),
        "seats",
        Optional.of(seats()).filter(some -> !some.isEmpty()),
        "move",
        move(),
        "rule",
        rule(),
        "code",
        code());
  }

  boolean canHappenAt(CompiledRules house) {
    int most =
        kind() == Kind.DRAW
                || kind() == Kind.PAY
                || kind() == Kind.TAKE
                || kind() == Kind.DEALT
                || kind() == Kind.RECEIVE
                || kind() == Kind.LEAVE
            ? CardSet.size(house.deck)
            : Integer.MAX_VALUE;
    return seat() < house.players
        && seats().stream().allMatch(seat -> seat < house.players)
        && place() <= house.players
        && count() <= most
        && CardSet.holds(house.deck, parts.cards);
  }

  @Override
  public String sentence(IntFunction<String> names) {
    return Sentences.of(this, names, Sentences::typed);
  }

  @Override
  public String spoken(IntFunction<String> names) {
    return Sentences.of(this, names, Sentences::spoken);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WhotEvent && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return EventFrame.write(this, EventText.fields(parts));
  }
}
