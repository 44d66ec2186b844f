package games.iroko.web;

import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import games.iroko.whot.Card;
import games.iroko.whot.WhotEvent;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A match as the page draws it, from the human's seat. */
final class Frames {
  /** Of a void sowing, the page shows only so many. */
  private static final int VOID_LAPS = 3;

  private final Match<?> match;
  private final Game<?> game;
  private final Seating seating;
  private final boolean theirs;

  Frames(Match<?> match, boolean theirs) {
    this.match = match;
    this.theirs = theirs;
    game = match.state().game();
    seating = new Seating(match);
  }

  /** The table now. */
  Map<String, Object> now() {
    return frame(match);
  }

  /** The table now, and the step to it from that match. */
  Map<String, Object> after(Match<?> before) {
    return Data.with(now(), "step", step(before, match, Integer.MAX_VALUE));
  }

  /** The table after that many moves, with every step that led to it. */
  Map<String, Object> withHistory(int moves) {
    Match<?> last = moves < match.length() ? match.at(moves) : match;
    List<Object> history = new ArrayList<>();
    Match<?> before = null;
    for (Match<?> now : last.walk(0)) {
      if (before != null) {
        history.add(step(before, now, 1));
      }
      before = now;
    }
    return Data.with(frame(last), "history", history);
  }

  private Map<String, Object> frame(Match<?> at) {
    View view = at.view(seating.you);
    Map<String, Object> frame =
        Data.of("record", at.toRecord(), "moves", at.length(), "view", view.data());
    Data.with(frame, "level", seating.level, "preset", Setup.preset(game));
    Data.with(
        frame, "names", Data.bySeat(game.seats(), theirs ? seating::strangersName : seating::name));
    Data.with(
        frame, "unscored", at.tag(Seating.UNSCORED).orElse(seating.hasOneHuman() ? "" : "file"));
    return view.isOver() ? Data.with(frame, "score", score(view.outcome())) : frame;
  }

  /**
   * How big a win is. In Whyo, the human's percentage of the counters taken; in Whot, how many
   * points the other hands hold on average beyond the human's.
   */
  private long score(Outcome outcome) {
    int own = outcome.scores().get(seating.you);
    int all = outcome.scores().stream().mapToInt(Integer::intValue).sum();
    return Math.round(
        game instanceof Whyo
            ? 100.0 * own / Math.max(1, all)
            : (all - own) / (game.seats() - 1.0) - own);
  }

  /** The mover, the events with at most so many laps, and the number of all laps. */
  private Map<String, Object> step(Match<?> before, Match<?> now, int mostLaps) {
    List<Event> all = now.lastEvents(seating.you);
    boolean isVoid = all.stream().anyMatch(event -> is(event, WhyoEvent.Kind.VOID));
    boolean sowing = isVoid;
    List<Object> events = new ArrayList<>();
    int laps = 0;
    for (Event event : all) {
      boolean isLap = is(event, WhyoEvent.Kind.LAP);
      laps += isLap ? 1 : 0;
      sowing &= !is(event, WhyoEvent.Kind.VOID);
      if (!(isLap && laps > mostLaps) && !(sowing && laps > VOID_LAPS)) {
        events.add(data(event, before, now));
      }
    }
    return Data.of("seat", before.state().turn(), "events", events, "laps", laps);
  }

  /** An event, with what a score sheet needs of it. */
  private Map<String, Object> data(Event event, Match<?> before, Match<?> now) {
    if (is(event, WhyoEvent.Kind.ROUND_END)) {
      return Data.with(
          event.data(),
          "stores",
          Data.bySeat(2, seat -> now.state().score(seat) - before.state().score(seat)));
    }
    if (event instanceof WhotEvent shown && shown.kind() == WhotEvent.Kind.SHOW) {
      List<Object> faces = new ArrayList<>();
      for (Card card : shown.cards()) {
        faces.add(Data.of("name", card, "shape", card.shape(), "number", card.number()));
      }
      return Data.with(event.data(), "faces", faces);
    }
    return event.data();
  }

  private static boolean is(Event event, WhyoEvent.Kind kind) {
    return event instanceof WhyoEvent sown && sown.kind() == kind;
  }
}
