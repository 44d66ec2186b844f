package games.iroko.contract;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Games;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

class SimplerTest {
  @Provide
  Arbitrary<Playthrough> games() {
    return GameContract.games(dice -> Games.parse("pebbles heap=30 seats=3 reverse=on"));
  }

  @Property(seed = "1")
  @PerProperty(OnlyTheSeatsAreLeft.class)
  boolean aFailingGameShrinksToTheOptionAtFault(@ForAll("games") Playthrough played) {
    return played.game().seats() == 2;
  }

  static final class OnlyTheSeatsAreLeft implements PerProperty.Lifecycle {
    @Override
    public void onSuccess() {
      throw new AssertionError("the property was to fail");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult failure) {
      assertThat(failure.shrunkSample().orElseThrow().parameters().toString())
          .startsWith("['pebbles seats=3' with");
      return failure.mapToSuccessful();
    }
  }
}
