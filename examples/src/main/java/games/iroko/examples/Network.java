package games.iroko.examples;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The player {@code network:weights=FILE}, which plays the legal move that scores most. */
public final class Network implements Player.Provider {
  @Override
  public List<String> names(Game<?> game) {
    return List.of("network");
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    double[][] weights = read(options.text("weights"), game.moves().size(), game.observationSize());
    return Player.of(name, () -> turn -> Decision.of(best(weights, turn.view())));
  }

  private static Move best(double[][] weights, View view) {
    float[] seen = view.observation();
    return Collections.max(
        view.legalMoves(), Comparator.comparingDouble(move -> score(weights[move.id()], seen)));
  }

  private static double score(double[] row, float[] seen) {
    return IntStream.range(0, seen.length).mapToDouble(i -> row[i] * seen[i]).sum();
  }

  private static double[][] read(String file, int rows, int columns) {
    try {
      double[][] weights =
          Files.readAllLines(Path.of(file)).stream()
              .filter(line -> !line.isBlank())
              .map(line -> Arrays.stream(line.strip().split("\\s+")))
              .map(words -> words.mapToDouble(Double::parseDouble).toArray())
              .toArray(double[][]::new);
      if (weights.length != rows || Arrays.stream(weights).anyMatch(row -> row.length != columns)) {
        throw new BadInputException(
            file + " must hold " + rows + " rows of " + columns + " numbers");
      }
      return weights;
    } catch (IOException | NumberFormatException e) {
      throw new BadInputException("cannot read weights from " + file + ": " + e);
    }
  }
}
