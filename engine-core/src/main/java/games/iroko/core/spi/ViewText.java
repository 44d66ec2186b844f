package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.State;
import java.util.StringJoiner;

/** The frame of every view's text: {@code RULES | format=1 seat=0 forfeit=- FIELDS}. */
public final class ViewText {

  private final Fields fields;
  private final int seat;
  private final int forfeiter;

  private ViewText(Fields fields, Game<?> game) {
    int seats = game.seats();
    this.fields = fields;
    long format = Checks.number("format", fields.text("format"), 1, Long.MAX_VALUE);
    Checks.readable("this view", format, game.settings().book().newestFormat());
    fields.text("seat");
    this.seat = fields.seat("seat", -1, seats);
    this.forfeiter = fields.seat("forfeit", -1, seats);
  }

  /**
   * Frames a view's own fields, which need that {@link State#format() format}. The forfeiter is -1
   * unless a seat gave up.
   */
  public static String write(Game<?> game, int format, int seat, int forfeiter, String fields) {
    StringJoiner text =
        new StringJoiner("").add(game.toString()).add(" | format=").add(Text.of(format));
    text.add(" seat=")
        .add(Fields.seatText(seat))
        .add(forfeiter < 0 ? " " : " forfeit=" + forfeiter + " ");
    return text.add(fields).toString();
  }

  /** The rules text of a view's text. */
  public static String rules(String text) {
    int bar = text.indexOf('|');
    if (bar < 0) {
      throw new BadInputException(
          Text.quote(text) + " is not a view: that is rules text, then |, then fields");
    }
    return text.substring(0, bar);
  }

  /** Reads the frame of a view of the game. */
  public static ViewText parse(Game<?> game, String text) {
    String rules = game.settings().book().parse(rules(text)).toString();
    if (!rules.equals(game.toString())) {
      throw new BadInputException("this is a view of '" + rules + "', not of '" + game + "'");
    }
    String what = "a field of a " + game.name() + " view";
    return new ViewText(Fields.parse(text.substring(text.indexOf('|') + 1), what), game);
  }

  /** The fields, for the game to read its own from. */
  public Fields fields() {
    return fields;
  }

  /** Whose view it is, or -1 for a spectator's. */
  public int seat() {
    return seat;
  }

  /** The seat that gave up, or -1. */
  public int forfeiter() {
    return forfeiter;
  }
}
