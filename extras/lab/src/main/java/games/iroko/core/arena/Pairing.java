package games.iroko.core.arena;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.files.FileErrors;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays simulations on the same seeds, and sets each game against the first simulation's game of
 * that seed. The first one's games wait in a temporary file, at four bytes each, so memory does not
 * grow. Use it on one thread, and stop a run with {@link Run#cancelledWhen}, as an interrupt closes
 * that file.
 */
public final class Pairing implements AutoCloseable {
  private final FileChannel file;
  private final List<Pairs> pairs = new ArrayList<>();
  private @Nullable Run firstRun;
  private long firstGames;
  private double firstInflation = 1;

  /** A pairing that has played nothing yet. */
  public Pairing() {
    try {
      file =
          FileChannel.open(Files.createTempFile("iroko-", ".pairs"), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /**
   * Plays a run as {@link Simulation#play(Game, List, Run)} does.
   *
   * @throws BadInputException if its seed or first game is not that of the first run
   */
  public <V extends View> Tally play(
      Game<V> game, List<? extends Player<? super V>> players, Run run) {
    if (firstRun == null) {
      return playFirst(game, players, run);
    }
    if (run.seed() != firstRun.seed() || run.firstGame() != firstRun.firstGame()) {
      throw new BadInputException("paired runs need the same seed and the same first game");
    }
    DataInputStream firsts = fromTheStart();
    Pairs paired = new Pairs();
    pairs.add(paired);
    try {
      Tally tally = Simulation.play(game, players, run, played -> pair(played, firsts, paired));
      paired.inflation = Math.max(firstInflation, tally.inflation());
      return tally;
    } catch (RunFailedException e) {
      paired.inflation = Math.max(firstInflation, e.tally().orElseThrow().inflation());
      throw e;
    }
  }

  private <V extends View> Tally playFirst(
      Game<V> game, List<? extends Player<? super V>> players, Run run) {
    firstRun = run;
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
    Tally tally = Simulation.play(game, players, run, played -> keep(played, out));
    try {
      out.flush();
    } catch (IOException e) {
      throw failed(e);
    }
    firstGames = tally.games();
    firstInflation = tally.inflation();
    return tally;
  }

  /** A game is kept as twice its length, plus 1 if seat 0 won it. */
  private static void keep(PlayedGame played, DataOutputStream out) {
    try {
      out.writeInt(2 * played.length() + winsOfFirstSeat(played));
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private DataInputStream fromTheStart() {
    try {
      return new DataInputStream(
          new BufferedInputStream(Channels.newInputStream(file.position(0))));
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private void pair(PlayedGame played, DataInputStream firsts, Pairs paired) {
    try {
      if (paired.games() < firstGames) {
        int first = firsts.readInt();
        paired.add(played.length() - first / 2, winsOfFirstSeat(played) - first % 2);
      }
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private static int winsOfFirstSeat(PlayedGame played) {
    return played.outcome().winner().orElse(-1) == 0 ? 1 : 0;
  }

  /** For each simulation after the first, in order, how it differs from the first. */
  public List<Pairs> pairs() {
    return List.copyOf(pairs);
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private static UncheckedIOException failed(IOException cause) {
    return FileErrors.of("keep a temporary file in", System.getProperty("java.io.tmpdir"), cause);
  }
}
