package games.iroko.contract;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Property;

/** Tests a rule that you have added to a game, in one line of any test. */
public final class RuleContract {
  private static final int GAMES = 24;

  private RuleContract() {}

  /**
   * Plays seeded games under some rules text, such as {@code whot players=4 with=my-rule}, and
   * holds them to the {@link GameContract}. So no card is lost or doubled, no view or event holds a
   * secret, every player moves legally, saved games replay, and games end. Half of the games have
   * just these rules, and the others have random options besides.
   *
   * @throws AssertionError with the check, the rules and the seed, if one fails
   */
  public static void check(String rules) {
    Game<?> given = Games.parse(rules);
    GameContract contract =
        new GameContract() {
          @Override
          protected String name() {
            return given.name();
          }
        };
    for (int seed = 0; seed < GAMES; seed++) {
      Game<?> game = seed % 2 == 0 ? given : RandomRules.around(given, Dice.seeded(seed));
      String step = "play";
      try {
        Playthrough played = Playthrough.of(game, seed);
        for (Method check : checks()) {
          step = check.getName();
          check.invoke(contract, played);
        }
      } catch (ReflectiveOperationException | BadInputException failure) {
        Throwable cause =
            failure instanceof InvocationTargetException
                ? requireNonNull(failure.getCause())
                : failure;
        throw new AssertionError(
            "'" + game + "' with seed " + seed + " fails " + step + ": " + cause.getMessage(),
            cause);
      }
    }
  }

  /**
   * A rule may allocate, which only costs speed. The playouts are many games more, and test no
   * rule.
   */
  private static List<Method> checks() {
    return Stream.of(GameContract.class.getMethods())
        .filter(method -> method.isAnnotationPresent(Property.class))
        .filter(
            method ->
                !Set.of("aSimulatorAllocatesNothing", "playoutsMakeTheSeededChoices")
                    .contains(method.getName()))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }
}
