package games.iroko.whot.ai;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Scale;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Memory;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotSimulator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whot's {@code learned}: the move that the {@link Network} rates highest, with no search. */
final class Learned implements Agent<View> {
  private final Whot game;
  private final Network network;

  /** The memory after so many events, of which this was the last. A long deal is read only once. */
  private @Nullable Memory known;

  private int heard;
  private @Nullable Event lastHeard;

  Learned(Whot game) {
    this.game = game;
    network = new Network(game);
  }

  /** A client that has lost some events still gets a move, from its view alone. */
  static Memory memory(Whot game, Turn<? extends View> turn) {
    try {
      return game.memoryOf(turn.view(), turn.events());
    } catch (BadInputException gap) {
      return game.memoryOf(turn.view(), List.of());
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal event may be of another game.
  private Memory recalled(Turn<? extends View> turn) {
    List<Event> events = turn.events();
    if (known != null && heard > 0 && heard < events.size() && events.get(heard - 1) == lastHeard) {
      events.subList(heard, events.size()).forEach(known::hear);
    } else {
      known = memory(game, turn);
    }
    heard = events.size();
    lastHeard = events.isEmpty() ? null : events.get(heard - 1);
    return known;
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    WhotSimulator board = (WhotSimulator) turn.view().sample(Dice.seeded(0)).simulator();
    long choices = Network.choices(board);
    if (Long.bitCount(choices) == 1) {
      return Reasons.unscored(game, board, Long.numberOfTrailingZeros(choices))
          .withNote(choices == board.legal() ? Notes.FORCED : Notes.HABIT);
    }
    Sure sure = new Sure(game);
    int win = sure.runOut(board, choices);
    if (win >= 0) {
      return Reasons.runningOut(game, board, win).withPositionsExamined(sure.tries());
    }
    Decision decision;
    // An agent may be kept in a field that several threads read.
    synchronized (network) {
      network.look(board, recalled(turn));
      decision =
          Decision.of(game.moves().get(network.best(choices)))
              .withCandidates(
                  Lists.map(
                      Bits.select(choices, game.moves()),
                      move ->
                          Decision.Candidate.of(
                              move, (double) network.rating(move.id()) / Layer.ONE)));
    }
    return Reasons.added(
        game, board, decision.withScale(Scale.RATING).withPositionsExamined(1L + sure.tries()));
  }
}
