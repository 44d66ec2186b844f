package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import games.iroko.host.Seat.Holder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The part of a table that outlives its process, and its text. Connections, clocks and searches are
 * not in it: they start afresh.
 */
final class TableState {
  private static final int FORMAT = 1;
  private static final String BAD_SAVE = "bad-save";

  final Terms terms;
  final List<Seat> seats;
  Phase phase = Phase.WAITING;

  /** Null at a table with no fair deal. */
  @Nullable Dealer dealer;

  /** Null until the deal. */
  @Nullable Match<?> match;

  TableState(Terms terms, List<Seat> seats) {
    this.terms = terms;
    this.seats = seats;
  }

  /** The seals, once they have been shown. */
  Optional<String> seals() {
    boolean shown = phase != Phase.WAITING && phase != Phase.CANCELLED;
    return Optional.ofNullable(shown ? dealer : null).map(Dealer::seals);
  }

  boolean wantsShare(int seat) {
    return phase == Phase.SEALED && dealer != null && dealer.wantsShare(seat);
  }

  /** The number of the last update, or -1 before the deal. */
  int lastUpdate() {
    return match == null ? -1 : Update.latest(match, View.SPECTATOR).number();
  }

  String toText() {
    List<Object> bySeat = new ArrayList<>();
    for (Seat seat : seats) {
      bySeat.add(Data.of("token", seat.token, "holder", seat.holder, "misses", seat.misses));
    }
    Map<String, Object> data = Data.of("irokoTable", FORMAT, "rules", terms.game);
    data.put("player", terms.player.name());
    data.put("turnMillis", terms.turnTime.toMillis());
    data.put("pauseMillis", terms.pause.toMillis());
    Data.with(data, "fillMillis", Optional.ofNullable(terms.fillAfter).map(Duration::toMillis));
    Data.with(data, "mostMisses", terms.mostMisses, "leaves", terms.leavesAfterMisses);
    Data.with(data, "phase", phase, "seats", bySeat, "seals", seals());
    Data.with(data, "share", Optional.ofNullable(dealer).map(known -> known.ownShare));
    Data.with(data, "record", Optional.ofNullable(match).map(Match::toRecord));
    return JsonFields.write(data) + "\n";
  }

  static TableState fromText(String text, Function<String, ? extends Game<?>> rules) {
    try {
      return read(JsonFields.parse(text, BAD_SAVE), rules);
    } catch (BadInputException e) {
      throw new BadInputException(
          e.message().within("cannot restore the table: " + e.getMessage()));
    }
  }

  private static TableState read(JsonFields saved, Function<String, ? extends Game<?>> rules) {
    Checks.readable("it", saved.number("irokoTable", 1, Integer.MAX_VALUE), FORMAT);
    Game<?> game = rules.apply(saved.text("rules"));
    if (!game.settings().book().parse(saved.text("rules")).equals(game.settings())) {
      throw saved.wrong("rules", "those of the game given, '" + game + "'");
    }
    List<Seat> seats = new ArrayList<>();
    for (JsonFields seat : saved.objects("seats", game.seats())) {
      Holder holder = Checks.constant(seat.text("holder"), Holder.values(), "a seat's holder");
      seats.add(
          new Seat(seat.text("token"), holder, (int) seat.number("misses", 0, Integer.MAX_VALUE)));
    }
    TableState state = new TableState(terms(saved, game), seats);
    state.phase = Checks.constant(saved.text("phase"), Phase.values(), "a table's phase");
    if (saved.has("share") || state.phase == Phase.SEALED) {
      state.dealer = dealer(saved, state);
    }
    if (state.phase == Phase.PLAYING || state.phase == Phase.OVER) {
      state.match = replay(saved.text("record"), state.terms.game);
      if (state.match.state().isOver() != (state.phase == Phase.OVER)) {
        throw saved.wrong("phase", "that of the record");
      }
    }
    return state;
  }

  private static Terms terms(JsonFields saved, Game<?> game) {
    Terms terms =
        Terms.of(game)
            .withPlayer(saved.text("player"))
            .withTurnTime(time(saved, "turnMillis"))
            .withPause(time(saved, "pauseMillis"));
    terms = saved.has("fillMillis") ? terms.withFillAfter(time(saved, "fillMillis")) : terms;
    int misses = (int) saved.number("mostMisses", 1, Integer.MAX_VALUE);
    return saved.flag("leaves") ? terms.withLeaveAfter(misses) : terms.withStandInAfter(misses);
  }

  private static Duration time(JsonFields saved, String key) {
    return Duration.ofMillis(saved.number(key, 0, Long.MAX_VALUE));
  }

  private static Dealer dealer(JsonFields saved, TableState state) {
    String share = saved.hex("share");
    if (state.phase == Phase.WAITING || state.phase == Phase.CANCELLED) {
      return new Dealer(share, state.seats.size());
    }
    List<String> seals = Text.split(saved.text("seals"), ',');
    if (seals.size() != state.seats.size() + 1 || !seals.get(0).equals(FairDeal.seal(share))) {
      throw saved.wrong("seals", "the host's and one for each seat");
    }
    return Dealer.afterShowing(share, seals.subList(1, seals.size()));
  }

  private static <V extends View> Match<V> replay(String record, Game<V> game) {
    try {
      return Match.fromRecord(record, text -> game);
    } catch (BadInputException e) {
      // The reader's own words may list the cards of a game that is still being played.
      throw new BadInputException(
          Message.of(BAD_SAVE, "its record is damaged (" + e.message().code() + ")"));
    }
  }
}
