package games.iroko.core.arena;

import games.iroko.core.View;
import games.iroko.core.agent.BatchAgent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps many games going on one thread, and asks a batch agent once for all that wait for it. */
final class WaitingRoom<V extends View> {
  /** Always the same games share a call, so threads cannot change even a network's rounding. */
  static final int GAMES = 256;

  private final Schedule<V> schedule;
  private final Supplier<Referee<V>> referees;
  private final BooleanSupplier stopped;

  WaitingRoom(Schedule<V> schedule, Supplier<Referee<V>> referees, BooleanSupplier stopped) {
    this.schedule = schedule;
    this.referees = referees;
    this.stopped = stopped;
  }

  /** A move limit is for one move, so under it every agent is asked alone. */
  static boolean isNeeded(Schedule<?> schedule) {
    return schedule.run.moveLimit() == 0
        && schedule.players.stream().anyMatch(player -> player.batchAgent().isPresent());
  }

  /** Plays the games, and passes them on in order. */
  void play(long from, long to, Consumer<PlayedGame> finished) {
    for (long first = from; first < to && !stopped.getAsBoolean(); first += GAMES) {
      List<Referee<V>> tables = new ArrayList<>();
      for (long number = first; number < Math.min(to, first + GAMES); number++) {
        Referee<V> referee = referees.get();
        referee.start(number, true);
        tables.add(referee);
      }
      playTogether(tables, finished);
    }
  }

  private void playTogether(List<Referee<V>> tables, Consumer<PlayedGame> finished) {
    @Nullable PlayedGame[] games = new PlayedGame[tables.size()];
    for (int passed = 0; passed < games.length; ) {
      Map<Integer, List<Referee<V>>> waiting = new TreeMap<>();
      for (int at = passed; at < games.length; at++) {
        Referee<V> table = tables.get(at);
        PlayedGame game = games[at] == null ? table.playOn() : games[at];
        games[at] = game;
        // A search that was cut off has changed this game.
        if (stopped.getAsBoolean()) {
          return;
        }
        if (game == null) {
          waiting.computeIfAbsent(table.mover(), player -> new ArrayList<>()).add(table);
        } else if (at == passed) {
          finished.accept(game);
          passed++;
        }
      }
      waiting.forEach(
          (player, its) -> ask(schedule.players.get(player).batchAgent().orElseThrow(), its));
    }
  }

  private void ask(BatchAgent<? super V> agent, List<Referee<V>> tables) {
    List<Turn<V>> turns = Lists.map(tables, Referee::turn);
    long started = System.nanoTime();
    List<Decision> decisions;
    tables.get(0).awaitsMover();
    try {
      decisions = List.copyOf(agent.decideAll(turns));
    } catch (Throwable failure) {
      decisions = List.of();
    }
    long each = (System.nanoTime() - started) / tables.size();
    // After a failed call each game asks alone, so that only those forfeit in which it fails.
    for (int at = 0; at < tables.size() && !stopped.getAsBoolean(); at++) {
      tables
          .get(at)
          .answer(
              turns.get(at), decisions.size() == tables.size() ? decisions.get(at) : null, each);
    }
  }
}
