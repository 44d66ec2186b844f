package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Message;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.solver.Solver;
import games.iroko.solver.TableFolder;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whyo.Whyo;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A bad argument is refused where it is given, and by its name. */
class ArgumentsTest {
  private static final Whot WHOT = Whot.game("whot players=4");
  private static final Decision.Candidate DRAW = Decision.Candidate.of(WhotMove.DRAW, 0);

  @Test
  void aNullIsNamed() {
    Match<?> match = Match.start(WHOT, Chance.seeded(1));
    Map.<String, ThrowingCallable>ofEntries(
            Map.entry("code", () -> Message.of(null, "words")),
            Map.entry("scale", () -> Decision.of(WhotMove.DRAW).withScale(null)),
            Map.entry("move", () -> Decision.Candidate.of(null, 0)),
            Map.entry("certainty", () -> DRAW.withCertainty(null)),
            Map.entry("card", () -> WHOT.setUp().withTop(null)),
            Map.entry("shape", () -> WHOT.setUp().withWhotCalling(null)),
            Map.entry("chance", () -> WHOT.setUp().build(null)),
            Map.entry("mode", () -> WhotRules.standard().withMode(null)),
            Map.entry("careless", () -> Player.random().withLapses("lapsing", 5, null)),
            Map.entry(
                "oracle",
                () -> AlphaBeta.of(Budget.positions(1), (game, seat) -> 0).withOracle(null)),
            Map.entry("name", () -> match.tag(null)),
            Map.entry("text", () -> WHOT.parseMove(null)),
            Map.entry("tables", () -> Solver.of(null)),
            Map.entry("path", () -> TableFolder.at(null)),
            Map.entry("signal", () -> TableFolder.usual().cancelledWhen(null)),
            Map.entry("listener", () -> TableFolder.usual().withListener(null)))
        .forEach(
            (name, call) -> assertThatNullPointerException().isThrownBy(call).withMessage(name));
  }

  @Test
  void soIsAValueOutOfPlace() {
    Whyo whyo = Whyo.game("whyo");
    Map.<String, ThrowingCallable>of(
            "the key seat has no value", () -> Message.of("code", "words", "seat"),
            "playouts must be", () -> DRAW.withVisits(-1, 0),
            "a standard error must be 0 or more", () -> DRAW.withVisits(1, -1),
            "a seat must be a whole number from 0 to 3, not 4", () -> WHOT.actionOrder(4),
            "a seat must be a whole number from 0 to 3, not -1", () -> WHOT.observationOrder(-1),
            "a seat must be a whole number from 0 to 1, not 2", () -> whyo.actionOrder(2),
            "a card is still to be drawn", () -> WHOT.luck().state(),
            "level", () -> Player.named(whyo, "ladder:3"))
        .forEach((cause, call) -> assertThatThrownBy(call).hasMessageContaining(cause));
  }
}
