package games.iroko.whyo;

import games.iroko.core.Event;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.EventFrame;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** One thing that a Whyo move did: an immutable value. Every seat sees the same events. */
public final class WhyoEvent implements Event {
  /** What happened, and what the other fields then mean. Later releases add kinds. */
  public enum Kind {
    /**
     * The seat lifted all {@code count} counters of the hole, and dropped one in each hole after
     * it.
     */
    LAP,
    /** The seat moved {@code count} counters from the hole to its store. */
    TAKE,
    /** The seat's sowing did not end, so everything went back to {@code counters}. */
    VOID,
    /** The round ends because the seat has no move. */
    STUCK,
    /** The round is cut short because nothing was taken for too long. */
    QUIET_LIMIT,
    /** The board was cleared, and the seat's store got {@code count} of its counters. */
    LEFTOVERS,
    /** The seat won the round with {@code count} counters. With no seat, both had that many. */
    ROUND_END,
    /**
     * Round {@code count} begins: four in each hole, empty stores, and the hole is the seat's extra
     * one, if any.
     */
    NEW_ROUND,
    /** The seat gave up, which ends the match. */
    FORFEIT,
    /** The match is over, and the seat won it. With no seat, it is drawn. */
    END,
    /** It was read from the text of a later release. See {@link WhyoEvent#unknown()}. */
    UNKNOWN
  }

  private final Kind kind;
  private final int seat;
  private final int hole;
  private final int count;
  private final List<Integer> counters;

  private final OptionalInt turn;
  private final Map<String, String> unknown;

  WhyoEvent(Kind kind, int seat, int hole, int count, List<Integer> counters) {
    this(kind, seat, hole, count, counters, OptionalInt.empty(), Map.of());
  }

  WhyoEvent before(OptionalInt nextTurn) {
    return new WhyoEvent(kind, seat, hole, count, counters, nextTurn, unknown);
  }

  private WhyoEvent(
      Kind kind,
      int seat,
      int hole,
      int count,
      List<Integer> counters,
      OptionalInt turn,
      Map<String, String> unknown) {
    this.turn = turn;
    this.unknown = unknown;
    this.kind = kind;
    this.seat = seat;
    this.hole = hole;
    this.count = count;
    this.counters = List.copyOf(counters);
  }

  static WhyoEvent parse(String text) {
    EventFrame frame = EventFrame.parse(text);
    Fields fields = frame.fields();
    Kind kind = frame.kind(Kind.values(), Kind.UNKNOWN);
    boolean anySeat =
        kind == Kind.QUIET_LIMIT
            || kind == Kind.ROUND_END
            || kind == Kind.NEW_ROUND
            || kind == Kind.END
            || kind == Kind.UNKNOWN;
    int seat =
        anySeat
            ? fields.seat("seat", -1, 2)
            : (int) Checks.number("seat", fields.text("seat"), 0, 1);
    boolean hasHole =
        kind == Kind.LAP || kind == Kind.TAKE || (kind == Kind.NEW_ROUND && seat >= 0);
    int hole = hasHole ? Hole.parse(fields.text("hole")).id() : -1;
    boolean counts =
        kind == Kind.LAP || kind == Kind.TAKE || kind == Kind.LEFTOVERS || kind == Kind.NEW_ROUND;
    int count =
        counts
            ? (int) Checks.number("count", fields.text("count"), 1, 99)
            : kind == Kind.ROUND_END ? fields.number("count", 0, 0, Rows.COUNTERS) : 0;
    List<Integer> counters = new ArrayList<>();
    if (kind == Kind.VOID) {
      fields.text("counters");
      for (int number :
          fields.numbers(
              "counters", Text.commas(Collections.nCopies(Rows.HOLES + 2, 0)), Rows.COUNTERS)) {
        counters.add(number);
      }
    }
    return new WhyoEvent(kind, seat, hole, count, counters, OptionalInt.empty(), frame.unknown());
  }

  @Override
  public Kind kind() {
    return kind;
  }

  /** The seat concerned, or -1. */
  public int seat() {
    return seat;
  }

  /** The hole concerned, if the kind has one. */
  public Optional<Hole> hole() {
    return hole < 0 ? Optional.empty() : Optional.of(Hole.ALL.get(hole));
  }

  /** The number that the kind describes, or 0. */
  public int count() {
    return count;
  }

  /**
   * For {@link Kind#VOID}: the counters in holes a to l, then in the two stores. Otherwise empty.
   */
  public List<Integer> counters() {
    return counters;
  }

  @Override
  public OptionalInt turn() {
    return turn;
  }

  @Override
  public Map<String, String> unknown() {
    return unknown;
  }

  @Override
  public Map<String, Object> data() {
    return Data.with(
        Event.super.data(), "seat", seat, "hole", hole(), "count", count, "counters", counters);
  }

  @Override
  public String sentence(IntFunction<String> names) {
    String who = seat < 0 ? "" : names.apply(seat);
    String where = hole < 0 ? "" : Hole.ALL.get(hole).toString();
    return switch (kind) {
      case LAP ->
          who
              + " sowed "
              + count
              + " from "
              + where
              + " to "
              + Hole.ALL.get((hole + count) % Rows.HOLES)
              + ".";
      case TAKE -> who + " took the four in " + where + ".";
      case VOID -> "The sowing did not end, so it is void and every counter goes back.";
      case STUCK -> who + " had nothing left to sow.";
      case QUIET_LIMIT -> "Nothing was taken for too long, so the round is cut short.";
      case LEFTOVERS -> who + " took " + count + " left on the board.";
      case ROUND_END ->
          seat < 0
              ? "The round is tied at " + count + " each."
              : who + " won the round with " + count + ".";
      case NEW_ROUND ->
          "Round "
              + count
              + " begins."
              + (seat < 0 ? "" : " " + who + " gained hole " + where + " for it.");
      case FORFEIT -> who + " gave up the match.";
      case END -> seat < 0 ? "The match is drawn." : who + " won the match.";
      case UNKNOWN -> EventFrame.UNKNOWN_SENTENCE;
    };
  }

  @Override
  public String spoken(IntFunction<String> names) {
    return switch (kind) {
      case LAP -> names.apply(seat) + " sowed " + count + " from hole " + Hole.ALL.get(hole) + ".";
      case TAKE -> names.apply(seat) + " took the four in hole " + Hole.ALL.get(hole) + ".";
      case VOID ->
          "This sowing would never end, so it is void: every counter goes back, and the turn passes.";
      case LEFTOVERS -> names.apply(seat) + " took " + count + " of the leftover counters.";
      default -> sentence(names);
    };
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WhyoEvent && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return EventFrame.write(
        this,
        (seat < 0 ? "" : " seat=" + seat)
            + (hole < 0 ? "" : " hole=" + Hole.ALL.get(hole))
            + (count == 0 ? "" : " count=" + count)
            + (counters.isEmpty() ? "" : " counters=" + Text.commas(counters)));
  }
}
