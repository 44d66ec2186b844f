package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Match;
import games.iroko.host.Seat.Holder;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a table from phase to phase and from turn to turn. A method that refuses a seat's act does
 * so before it changes anything.
 */
final class Proceedings {
  private final TableState state;
  private final Terms terms;
  private final Audience audience;
  private final RandomGenerator random;

  /** The time of the call that is being handled. */
  private Instant now = Instant.EPOCH;

  /** When the present wait or turn began. It is null after a restart, which so gives full time. */
  private @Nullable Instant since;

  /** The search for the present turn, if a machine is to make the move. */
  private @Nullable Search search;

  private boolean searchIsNew;
  private boolean mustSave;

  Proceedings(TableState state, Audience audience, RandomGenerator random) {
    this.state = state;
    this.terms = state.terms;
    this.audience = audience;
    this.random = random;
  }

  /** 32 random bytes as hex digits. */
  static String secret(RandomGenerator random) {
    byte[] bytes = new byte[32];
    random.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** Does all that is due by that time. */
  void advanceTo(Instant time) {
    now = time;
    do {
      runClock();
    } while (step());
    audience.announce(millisLeft());
  }

  /** Starts the clock if it stands. It does not run while a table waits with nobody at it. */
  void runClock() {
    if (state.phase == Phase.WAITING && seats(Holder.HUMAN).noneMatch(audience::isHere)) {
      since = null;
    } else if (since == null) {
      since = now;
    }
  }

  /** What has come of the calls since the last orders. */
  Orders orders() {
    Optional<Instant> wakeAt =
        search != null && isDue() ? Optional.of(search.limit) : Optional.ofNullable(due());
    Orders orders =
        new Orders(
            mustSave,
            audience.takeLetters(),
            Optional.ofNullable(searchIsNew ? search : null),
            wakeAt);
    mustSave = false;
    searchIsNew = false;
    return orders;
  }

  /** When the wait for humans or shares ends, or the turn of a human, or the pause of a machine. */
  private @Nullable Instant due() {
    Duration time =
        switch (state.phase) {
          case WAITING -> terms.fillAfter;
          case SEALED -> terms.turnTime;
          case PLAYING -> mover().holder == Holder.HUMAN ? terms.turnTime : terms.pause;
          case OVER, CANCELLED -> null;
        };
    return since == null || time == null ? null : since.plus(time);
  }

  private boolean isDue() {
    Instant due = due();
    return due != null && !now.isBefore(due);
  }

  /** The time that humans have left. Clients are told this, as their clocks may be wrong. */
  Optional<Long> millisLeft() {
    Instant due = due();
    return due == null || (state.phase == Phase.PLAYING && mover().holder != Holder.HUMAN)
        ? Optional.empty()
        : Optional.of(Math.max(0, Duration.between(now, due).toMillis()));
  }

  /** Does one thing that is due, and returns whether there was one. */
  private boolean step() {
    return switch (state.phase) {
      case WAITING -> closeSeats();
      case SEALED -> closeShares();
      case PLAYING -> moveForSeat();
      case OVER, CANCELLED -> false;
    };
  }

  private boolean closeSeats() {
    List<Integer> empty =
        seats(Holder.HUMAN).filter(seat -> !audience.isHere(seat)).boxed().toList();
    if (!empty.isEmpty() && !isDue()) {
      return false;
    }
    empty.forEach(seat -> state.seats.get(seat).holder = Holder.MACHINE);
    Dealer dealer = state.dealer;
    if (dealer != null) {
      empty.forEach(dealer::seatMachine);
      begin(Phase.SEALED);
      audience.announce(millisLeft());
    } else {
      boolean deals = terms.game.usesChance();
      goOnTo(Match.start(terms.game, deals ? Chance.keyed(secret(random)) : Chance.seeded(0)));
    }
    return true;
  }

  private boolean closeShares() {
    Dealer dealer = requireNonNull(state.dealer);
    if (dealer.hasAllShares()) {
      String shares = dealer.shares();
      goOnTo(Match.start(terms.game, FairDeal.chance(shares)).withTag(FairDeal.TAG, shares));
    } else if (isDue()) {
      seats(Holder.HUMAN).filter(dealer::wantsShare).forEach(this::cancelFor);
    }
    return state.phase != Phase.SEALED;
  }

  private boolean moveForSeat() {
    Match<?> match = match();
    Seat seat = mover();
    boolean missed = seat.holder == Holder.HUMAN && isDue();
    boolean lastMiss = missed && seat.misses + 1 >= terms.mostMisses;
    if (lastMiss && terms.leavesAfterMisses) {
      leave(match.state().turn());
      return true;
    }
    if (search == null && (missed || seat.holder != Holder.HUMAN)) {
      search = new Search(match, terms.player, random.nextLong(), now.plus(terms.turnTime));
      searchIsNew = true;
    }
    if (search == null || !isDue() || (!search.isDone() && now.isBefore(search.limit))) {
      return false;
    }
    Match<?> next = match.play(search.move());
    // A miss counts only with its move, so that a restart in between cannot count it twice.
    seat.misses += missed ? 1 : 0;
    seat.holder = lastMiss ? Holder.STAND_IN : seat.holder;
    goOnTo(seat.holder == Holder.MACHINE ? next : next.withComment("stand-in"));
    return true;
  }

  /** A human's own move, which also takes the seat back from a stand-in. */
  void move(int seat, String move, int seen) {
    Refusal.CANCELLED.when(state.phase == Phase.CANCELLED);
    Refusal.NOT_DEALT.when(state.match == null);
    Match<?> next = match().play(seat, move, seen);
    Refusal.TOO_LATE.when(mover().holder == Holder.HUMAN && search != null);
    mover().holder = Holder.HUMAN;
    mover().misses = 0;
    goOnTo(next);
  }

  /** The turn's clock runs on, so that nobody gains time by going and coming. */
  void takeBack(int seat) {
    Seat place = state.seats.get(seat);
    if (place.holder == Holder.STAND_IN) {
      place.holder = Holder.HUMAN;
      place.misses = 0;
      mustSave = true;
      if (seat == match().state().turn()) {
        endSearch();
      }
    }
  }

  void leave(int seat) {
    Refusal.CANCELLED.when(state.phase == Phase.CANCELLED);
    if (state.match == null) {
      cancelFor(seat);
    } else {
      Match<?> next = state.match.leave(seat);
      state.seats.get(seat).holder = Holder.LEFT;
      goOnTo(next);
    }
  }

  private void cancelFor(int seat) {
    state.seats.get(seat).holder = Holder.LEFT;
    begin(Phase.CANCELLED);
  }

  private void goOnTo(Match<?> next) {
    Match<?> before = state.match;
    state.match = next;
    begin(next.state().isOver() ? Phase.OVER : Phase.PLAYING);
    audience.tell(before, next, millisLeft());
  }

  /** Starts a phase, or a new turn of one. */
  private void begin(Phase phase) {
    state.phase = phase;
    since = now;
    mustSave = true;
    endSearch();
  }

  private void endSearch() {
    if (search != null) {
      search.cancel();
      search = null;
    }
  }

  private IntStream seats(Holder holder) {
    return IntStream.range(0, state.seats.size())
        .filter(seat -> state.seats.get(seat).holder == holder);
  }

  private Match<?> match() {
    return requireNonNull(state.match);
  }

  private Seat mover() {
    return state.seats.get(match().state().turn());
  }
}
