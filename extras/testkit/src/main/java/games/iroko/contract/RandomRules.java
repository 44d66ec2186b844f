package games.iroko.contract;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import java.util.function.ToIntFunction;

/**
 * Rules drawn from the whole of a rule book, but for added rules, which depend on what is
 * registered.
 */
public final class RandomRules {
  private static final int ATTEMPTS = 5000;
  private static final int SMALL = 21;

  private RandomRules() {}

  /** Draws until the options fit together, and fails if they never do. */
  public static Game<?> of(RuleBook book, ToIntFunction<Option> largest, Dice dice) {
    return of(book, largest, dice, "");
  }

  /** Rules that keep all that a game changes, and draw its other options. */
  static Game<?> around(Game<?> game, Dice dice) {
    String changes = game.toString().substring(game.name().length());
    return of(
        game.settings().book(),
        option -> Math.min(option.max(), Math.max(option.min(), SMALL)),
        dice,
        changes);
  }

  private static Game<?> of(
      RuleBook book, ToIntFunction<Option> largest, Dice dice, String changes) {
    BadInputException last = null;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      StringBuilder rules = new StringBuilder(book.name());
      for (Option option : book.options()) {
        rules.append(
            option.several().isPresent() || dice.below(3) == 0
                ? ""
                : " " + option.name() + "=" + value(option, largest.applyAsInt(option), dice));
      }
      try {
        return Games.parse(rules + changes);
      } catch (BadInputException contradiction) {
        assertThat(contradiction.getMessage()).isNotBlank();
        last = contradiction;
      }
    }
    throw new AssertionError("no random rules of " + book.name() + " were accepted", last);
  }

  /** Any value can come. Small numbers come most, since large ones mostly make games long. */
  static String value(Option option, int largest, Dice dice) {
    if (!option.choices().isEmpty()) {
      return option.choices().get(dice.below(option.choices().size()));
    }
    int values = (int) Math.min(Integer.MAX_VALUE, 1L + largest - option.min());
    return Integer.toString(
        switch (dice.below(16)) {
          case 0 -> largest;
          case 1 -> option.min() + dice.below(values);
          default -> option.min() + dice.below(Math.min(values, SMALL));
        });
  }
}
