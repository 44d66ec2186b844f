package games.iroko.contract;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * A seeded game that jqwik can shrink, by putting one option after another back to its standard.
 * Other rules give another game on the same seed, so a few seeds are tried with each.
 */
record Simpler(Game<?> game, long seed) implements Shrinkable<Playthrough> {
  private static final int SEEDS = 8;

  @Override
  public Playthrough value() {
    return Playthrough.of(game, seed);
  }

  /** The options that differ from the standard, as rules text has them. */
  private List<String> options() {
    List<String> words = List.of(game.toString().split(" "));
    return words.subList(1, words.size());
  }

  @Override
  public Stream<Shrinkable<Playthrough>> shrink() {
    return options().stream()
        .flatMap(this::without)
        .flatMap(
            simpler ->
                LongStream.range(0, SEEDS).mapToObj(step -> new Simpler(simpler, seed + step)));
  }

  /** Empty if the other options need this one. */
  private Stream<Game<?>> without(String option) {
    try {
      return Stream.of(Games.parse((game + " ").replace(" " + option + " ", " ")));
    } catch (BadInputException contradiction) {
      return Stream.empty();
    }
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(options().size());
  }
}
