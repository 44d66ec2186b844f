package games.iroko.core.arena;

import games.iroko.core.spi.Text;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Watches which agent each referee is waiting for, to name one that does not come back. */
final class Stalls {
  /** A referee's sign of life. Its writes are lazy, since a fence would cost as much as a move. */
  static final class Pulse {
    private final AtomicLong game = new AtomicLong(-1);

    /** Zero while no agent is at work, and otherwise a count of calls above three bits of seat. */
    private final AtomicLong call = new AtomicLong();

    private long calls;

    // Only the watcher uses these two.
    private long seen;
    private long seenSince;

    void begins(long number) {
      game.lazySet(number);
    }

    void asks(int seat) {
      call.lazySet((++calls << 3) | seat);
    }

    void answered() {
      call.lazySet(0);
    }
  }

  private final Schedule<?> schedule;
  private final Set<Pulse> pulses = ConcurrentHashMap.newKeySet();

  /** It doubles with each warning, so that an agent that is only slow fills no screen. */
  private long patienceSeconds = 10;

  Stalls(Schedule<?> schedule) {
    this.schedule = schedule;
  }

  Pulse newPulse() {
    Pulse pulse = new Pulse();
    pulses.add(pulse);
    return pulse;
  }

  void forget(Pulse pulse) {
    pulses.remove(pulse);
  }

  void check(long nanos, Consumer<String> warn) {
    for (Pulse pulse : pulses) {
      long call = pulse.call.get();
      if (call != pulse.seen) {
        pulse.seen = call;
        pulse.seenSince = nanos;
      } else if (call != 0
          && nanos - pulse.seenSince >= TimeUnit.SECONDS.toNanos(patienceSeconds)) {
        long number = pulse.game.get();
        warn.accept(
            "game "
                + number
                + " has waited "
                + patienceSeconds
                + " s for "
                + who(number, call)
                + (schedule.run.moveLimit() == 0 ? "; a move limit would make it forfeit" : ""));
        patienceSeconds *= 2;
      }
    }
  }

  /** Words to follow the number of a game that failed: who was at work in it, if anyone. */
  String moverIn(long number) {
    for (Pulse pulse : pulses) {
      long call = pulse.call.get();
      if (pulse.game.get() == number && call != 0) {
        return ", on the turn of " + who(number, call);
      }
    }
    return "";
  }

  private String who(long number, long call) {
    int seat = (int) (call & 7);
    return Text.printable(schedule.names.get(schedule.lineupOf(number)[seat])) + " in seat " + seat;
  }
}
