package games.iroko.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSetup;
import games.iroko.whyo.WhyoState;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The tables and positions that the tests share. */
final class Small {
  static final Whyo GAME = Whyo.game("whyo");
  static final TableFolder FOLDER = TableFolder.at(fresh());
  static final Tables TWELVE = FOLDER.build(12);

  private Small() {}

  /** Tables left by an earlier run would hide a fault in the build. */
  private static Path fresh() {
    File folder = new File("target/small-tables");
    folder.mkdirs();
    Stream.of(folder.listFiles()).forEach(File::delete);
    return folder.toPath();
  }

  /** The cells of a vector file, without its header. */
  static List<String[]> rows(String name) throws IOException {
    try (InputStream in = Small.class.getResourceAsStream("/vectors/" + name)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split("\t"))
          .toList();
    }
  }

  /** Random positions with that many counters, every second one with the extra hole. */
  static List<WhyoState> positions(int counters, int count, int quiet) {
    Random random = new Random(counters + quiet);
    List<WhyoState> positions = new ArrayList<>();
    while (positions.size() < count) {
      Layer layer = Layer.of(counters, positions.size() % 2 == 1);
      position(layer, random.nextLong(layer.size()))
          .ifPresent(state -> positions.add(withQuiet(state, quiet)));
    }
    return positions;
  }

  static WhyoState withQuiet(WhyoState state, int quiet) {
    return GAME.parsePosition(state.toString().replaceFirst("quiet=\\d+", "quiet=" + quiet));
  }

  static void assertRefused(Runnable call, String words) {
    assertThatThrownBy(call::run).isInstanceOf(BadInputException.class).hasMessageContaining(words);
  }

  /**
   * A position with that index: seat 0 is to move, and the stores are as even as they can be. Empty
   * if the mover would have no move.
   */
  static Optional<WhyoState> position(Layer layer, long index) {
    int[] counters = layer.holes(index);
    int side = (int) (index / (layer.size() / layer.sides()));
    int holes = layer.moversHoles(side);
    // A mover with five holes owns b to f.
    if (Arrays.stream(counters, holes < 6 ? 1 : 0, Math.max(holes, 6)).sum() == 0) {
      return Optional.empty();
    }
    int taken = Standard.FOURS - layer.counters() / 4;
    WhyoSetup setup =
        Standard.GAME
            .setUp()
            .withHoles(counters)
            .withStores(4 * (taken / 2), 4 * (taken - taken / 2));
    if (layer.sides() > 1) {
      setup =
          setup
              .withRound(2)
              .withExtraHoleFor(side)
              .withRoundsWon(1 - side, side)
              .withScores(28 - 8 * side, 20 + 8 * side);
    }
    return Optional.of(setup.build());
  }
}
