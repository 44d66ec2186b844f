package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Message;
import games.iroko.core.agent.Decision.Certainty;
import games.iroko.core.agent.Decision.Unit;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Text;

/** What the scores of a {@link Decision} measure, and how to say one in words. Immutable. */
public final class Scale {
  /** For a decision that only lists its candidates. */
  public static final Scale NONE =
      new Scale(Unit.NONE, "", Message.of("unscored", "The moves were not scored."));

  /** For an agent's own points, which only order the moves. */
  public static final Scale RATING =
      new Scale(
          Unit.POINTS,
          "points",
          Message.of("rating", "The machine's own rating of each move. Higher is better."));

  /** For the mover's chance of winning, from 0 to 1. */
  public static final Scale CHANCE =
      new Scale(Unit.CHANCE, "", Message.of("chance", "The chance of winning."));

  private final Unit unit;
  private final String noun;
  private final Message label;

  private Scale(Unit unit, String noun, Message label) {
    this.unit = unit;
    this.noun = noun;
    this.label = label;
  }

  /** For the mover's lead at the end of the game, in its {@link games.iroko.core.Game#unit}. */
  public static Scale lead(String noun) {
    String english = "The lead in " + noun + " at the end of the game.";
    return new Scale(
        Unit.LEAD, requireNonNull(noun, "noun"), Message.of("lead", english, "unit", noun));
  }

  /** This scale with a label that says more exactly what it measures, and for whom. */
  @CheckReturnValue
  public Scale labelled(Message newLabel) {
    return new Scale(unit, noun, requireNonNull(newLabel, "label"));
  }

  /** The kind of score. */
  public Unit unit() {
    return unit;
  }

  /** What the scores measure, and for whom. */
  public Message label() {
    return label;
  }

  /**
   * A candidate's score as a panel shows it, such as "about +3.5", "no better" or "about 54%". It
   * is empty text for {@link #NONE}.
   */
  public Message figure(Decision.Candidate candidate) {
    double score = candidate.score();
    String number =
        switch (unit) {
          case NONE -> "";
          case POINTS -> decimal(score, 1000);
          case LEAD -> (Math.round(10 * score) > 0 ? "+" : "") + decimal(score, 10);
          case CHANCE -> decimal(100 * score, 1) + "%";
        };
    Certainty certainty = candidate.certainty();
    String english =
        switch (certainty) {
          case EXACT -> "exactly " + number;
          case AT_LEAST -> "at least " + number;
          case AT_MOST -> "no better";
          case ESTIMATE -> unit == Unit.POINTS ? number : "about " + number;
        };
    return Message.of(Text.word(certainty), unit == Unit.NONE ? "" : english, "number", number);
  }

  /** A difference of two scores in words, such as "8 counters" or "12 chances in 100". */
  public String amount(double difference) {
    return unit == Unit.CHANCE
        ? decimal(100 * difference, 1) + " chances in 100"
        : decimal(difference, 10) + " " + noun;
  }

  /** A number to the nearest of so many parts of one. No formatter works alike in a browser. */
  private static String decimal(double number, int parts) {
    if (Double.isNaN(number) || Math.abs(number) > 1e15) {
      return Double.toString(number);
    }
    long whole = Math.round(Math.abs(number) * parts);
    String fraction = Long.toString(parts + whole % parts).substring(1);
    while (fraction.endsWith("0")) {
      fraction = fraction.substring(0, fraction.length() - 1);
    }
    return (number < 0 && whole > 0 ? "-" : "")
        + (whole / parts)
        + (fraction.isEmpty() ? "" : "." + fraction);
  }

  /** The {@code unit} of plain data: {@code points}, {@code chance}, {@code none} or the noun. */
  @Override
  public String toString() {
    return unit == Unit.LEAD ? noun : Text.word(unit);
  }
}
