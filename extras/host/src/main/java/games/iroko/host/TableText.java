package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.internal.Lists;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import games.iroko.host.Seat.Holder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A table as JSON, both ways. A key that is missing has its default, as in the text of format 1.
 */
final class TableText {
  private static final int FORMAT = 2;
  private static final String BAD_SAVE = "bad-save";

  /** The key of a hash of all the others, which a wrong character changes. */
  private static final String CHECK = "check";

  private TableText() {}

  static String write(TableState state) {
    Map<String, Object> data =
        Data.of("irokoTable", FORMAT, "rules", state.terms.game, "phase", state.phase);
    data.put("terms", state.terms.data());
    data.put("seats", Lists.map(state.seats, TableText::data));
    Data.with(
        data,
        "attempt",
        state.attempt,
        "firstAttempt",
        state.firstAttempt,
        "oldSeals",
        state.hasOldSeals,
        "covering",
        state.isCovering,
        "removed",
        state.removed);
    Data.with(
        data,
        "since",
        Optional.ofNullable(state.since),
        "changed",
        Optional.ofNullable(state.changed));
    data.put(
        "connections",
        Lists.map(
            state.listeners,
            each ->
                Data.of(
                    "name",
                    each.connection,
                    "seat",
                    each.seat,
                    "lean",
                    each.lean,
                    "attempts",
                    each.knowsAttempts,
                    "seal",
                    each.seal)));
    Dealer dealer = state.dealer;
    if (dealer != null) {
      Data.with(data, "seals", dealer.allSeals(), "share", dealer.ownShare);
      Data.with(data, "shares", state.phase == Phase.SEALED ? dealer.shares : List.of());
    }
    Search search = state.search;
    if (search != null) {
      Data.with(data, "searchLimit", search.limit, "found", Optional.ofNullable(search.answer));
    }
    Data.with(data, "record", Optional.ofNullable(state.match).map(Match::toRecord));
    data.put(CHECK, Json.hash(data));
    return Data.json(data) + "\n";
  }

  private static Map<String, Object> data(Seat seat) {
    Map<String, Object> data =
        Data.of("token", seat.token, "holder", seat.holder, "player", seat.player.name());
    Data.with(
        data,
        "name",
        seat.name,
        "named",
        seat.isNamedByServer,
        "taken",
        seat.isTaken,
        "seal",
        seat.seal);
    Data.with(
        data, "missingShares", seat.missingShares, "misses", seat.misses, "returns", seat.returns);
    return Data.with(data, "rematch", seat.wantsRematch);
  }

  /** Reads a table, with its connections and clocks if it is to go on as it was. */
  static TableState read(String text, Function<String, ? extends Game<?>> rules, boolean goesOn) {
    try {
      JsonFields saved = JsonFields.parse(text, BAD_SAVE);
      TableState state = read(saved, rules);
      if (goesOn && saved.has("connections")) {
        readMoment(saved, state);
      }
      return state;
    } catch (BadInputException e) {
      throw new BadInputException(
          e.message().within("cannot restore the table: " + e.getMessage()));
    }
  }

  private static TableState read(JsonFields saved, Function<String, ? extends Game<?>> rules) {
    long format = saved.number("irokoTable", 1, Integer.MAX_VALUE);
    if (format > FORMAT && !saved.has(CHECK)) {
      Checks.readable("it", format, FORMAT);
    }
    if ((format > 1 || saved.has(CHECK))
        && saved.number(CHECK, Integer.MIN_VALUE, Integer.MAX_VALUE)
            != Json.hash(saved.without(CHECK))) {
      throw new BadInputException(Message.of(BAD_SAVE, "the text has changed since it was saved"));
    }
    Checks.readable("it", format, FORMAT);
    Game<?> game = rules.apply(saved.text("rules"));
    if (!game.settings().book().parse(saved.text("rules")).equals(game.settings())) {
      throw saved.wrong("rules", "those of the game given, '" + game + "'");
    }
    Terms terms =
        format == 1 ? termsOfFormat1(saved, game) : Terms.of(game).with(saved.object("terms"));
    Phase phase = Checks.constant(saved.text("phase"), Phase.values(), "a table's phase");
    List<Seat> seats =
        new ArrayList<>(Lists.map(saved.objects("seats"), seat -> seat(seat, terms, phase)));
    if (seats.size() != game.seats()) {
      throw saved.wrong("seats", "a list of " + game.seats());
    }
    TableState state = new TableState(terms, seats);
    state.phase = phase;
    state.attempt = format == 1 ? 0 : saved.number("attempt", 0, JsonFields.LATEST);
    state.firstAttempt = format == 1 ? 0 : saved.number("firstAttempt", 0, JsonFields.LATEST);
    state.hasOldSeals = saved.flag("oldSeals", false);
    state.isCovering = saved.flag("covering", false);
    state.removed.addAll(format == 1 ? List.of() : saved.list("removed", String.class, "texts"));
    if (saved.has("seals") || phase == Phase.SEALED) {
      state.dealer = dealer(saved, seats.size());
    }
    if (saved.has("record") || phase == Phase.PLAYING || phase == Phase.OVER) {
      state.match = replay(saved.text("record"), terms.game);
      if (phase != Phase.CANCELLED && state.match.state().isOver() != (phase == Phase.OVER)) {
        throw saved.wrong("phase", "that of the record");
      }
    }
    return state;
  }

  private static Seat seat(JsonFields saved, Terms terms, Phase phase) {
    Holder holder = Checks.constant(saved.text("holder"), Holder.values(), "a seat's holder");
    String player = saved.text("player", terms.player.name());
    Seat seat =
        new Seat(
            saved.text("token"),
            holder,
            player.equals(terms.player.name()) ? terms.player : terms.named(player));
    seat.name = saved.text("name", "");
    seat.isNamedByServer = saved.flag("named", false);
    seat.isTaken = saved.flag("taken", phase != Phase.WAITING && holder != Holder.MACHINE);
    seat.seal = saved.text("seal", "");
    seat.missingShares = saved.count("missingShares");
    seat.misses = saved.count("misses");
    seat.returns = saved.count("returns");
    seat.wantsRematch = saved.flag("rematch", false);
    return seat;
  }

  private static void readMoment(JsonFields saved, TableState state) {
    for (JsonFields each : saved.objects("connections")) {
      int seat = (int) each.number("seat", View.SPECTATOR, state.seats.size() - 1);
      Listener listener =
          new Listener(each.text("name"), seat, each.flag("lean"), each.flag("attempts"));
      listener.seal = each.text("seal");
      state.listeners.add(listener);
    }
    state.since = saved.time("since");
    state.changed = saved.time("changed");
    state.now = state.changed == null ? state.now : state.changed;
    Long limit = saved.time("searchLimit");
    Match<?> match = state.match;
    if (limit != null && match != null) {
      state.search = new Search(match, state.seats.get(match.state().turn()).player, limit);
      state.search.answer =
          saved.has("found") ? state.terms.game.parseMove(saved.text("found")) : null;
    }
  }

  private static Terms termsOfFormat1(JsonFields saved, Game<?> game) {
    Terms terms =
        Terms.of(game)
            .withPlayer(saved.text("player"))
            .withTurnTime(Terms.time(saved, "turnMillis"))
            .withPause(Terms.time(saved, "pauseMillis"));
    terms = saved.has("fillMillis") ? terms.withFillAfter(Terms.time(saved, "fillMillis")) : terms;
    terms = saved.has("share") ? terms : terms.withoutFairDeal();
    int misses = saved.count("mostMisses");
    return saved.flag("leaves") ? terms.withLeaveAfter(misses) : terms.withStandInAfter(misses);
  }

  private static Dealer dealer(JsonFields saved, int seats) {
    String share = saved.hex("share");
    List<String> seals = Text.split(saved.text("seals"), ',');
    if (seals.size() != seats + 1 || !seals.get(0).equals(FairDeal.seal(share))) {
      throw saved.wrong("seals", "the host's and one for each seat");
    }
    Dealer dealer = new Dealer(share, seals.subList(1, seals.size()));
    List<String> shares =
        saved.has("shares") ? saved.list("shares", String.class, "texts") : List.of();
    for (int seat = 0; seat < Math.min(seats, shares.size()); seat++) {
      dealer.shares.set(seat, shares.get(seat));
    }
    return dealer;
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
