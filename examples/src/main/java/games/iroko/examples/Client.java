package games.iroko.examples;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A bot at a {@link Host}'s table. It has no state, only the updates that it was sent. */
final class Client implements Consumer<Map<String, Object>> {
  private final List<Event> events = new ArrayList<>();
  private final Dice dice = new Random()::nextInt;
  private @Nullable WhotView view;

  /** The number of its last update. */
  int seen = -1;

  @Override
  public void accept(Map<String, Object> update) {
    seen = (Integer) requireNonNull(update.get("number"));
    view = WhotView.parse(textOf(update.get("view")));
    for (Object event : (List<?>) requireNonNull(update.get("events"))) {
      events.add(view.game().parseEvent(textOf(event)));
    }
  }

  private static String textOf(@Nullable Object data) {
    return String.valueOf(((Map<?, ?>) requireNonNull(data)).get("text"));
  }

  WhotView view() {
    return requireNonNull(view, "the host sends the deal first");
  }

  String chooseMove() {
    Agent<View> agent = Player.named(view().game(), "hard").newAgent();
    return agent.decide(Turn.of(view(), events, dice)).move().toString();
  }
}
