package games.iroko.solver;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes the {@link Book}. For each seat it follows the player's own move and every reply, for as
 * long as a player who starts from nothing cannot settle the result quickly.
 */
final class BookMaker {
  /** Positions that take about half a second, and about a minute. */
  private static final long QUICK = 3_000_000;

  private static final long THOROUGH = 400_000_000;
  private static final int LEMMA_BITS = 25;

  private final Tables tables;
  private final Crew crew;
  private final Deliberation thorough;
  private final Set<Spot> seen = new HashSet<>();
  private final Map<Spot, Book.Entry> entries = new LinkedHashMap<>();

  private BookMaker(Tables tables, Crew crew) {
    this.tables = tables;
    this.crew = crew;
    thorough = new Deliberation(tables, new Lemmas(LEMMA_BITS));
  }

  /** The seats share nothing, so the threads do not change what is found. */
  static Book prove(Tables tables, Crew crew) {
    List<BookMaker> seats = List.of(new BookMaker(tables, crew), new BookMaker(tables, crew));
    Spot start = Spot.start(Standard.ROW);
    crew.each(
        seats.size(),
        (thread, seat) -> {
          BookMaker openings = seats.get(seat);
          if (seat == 0) {
            openings.add(Spot.start(5));
            openings.add(Spot.start(7));
            openings.follow(start);
          } else {
            openings.followReplies(start);
          }
        });
    Map<Spot, Book.Entry> all = new LinkedHashMap<>();
    seats.forEach(seat -> all.putAll(seat.entries));
    return new Book(all);
  }

  private void follow(Spot spot) {
    if (!spot.hasEnded() && seen.add(spot) && !isQuick(spot)) {
      followReplies(spot.after(add(spot).hole()));
    }
  }

  private void followReplies(Spot spot) {
    spot.moves().forEach(reply -> follow(spot.after(reply)));
  }

  private boolean isQuick(Spot spot) {
    Inquiry inquiry = new Inquiry(spot, tables, Range.ANY, NeededLeads.LEVEL::turnsOn);
    inquiry.pursue(new Prover(tables, new Lemmas(Perfect.LEMMA_BITS)), QUICK, crew.cancelled());
    return !inquiry.isOpen();
  }

  private Book.Entry add(Spot spot) {
    Deliberation.Choice choice =
        thorough.choose(spot, NeededLeads.LEVEL, null, Result.LOSS, THOROUGH, crew.cancelled());
    crew.checkSignal();
    Book.Entry entry = new Book.Entry(choice.hole(), choice.range());
    entries.put(spot, entry);
    return entry;
  }
}
