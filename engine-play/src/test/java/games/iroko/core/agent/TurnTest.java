package games.iroko.core.agent;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.record.Match;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnTest {
  @Test
  void anAgentReadsWhatItsSeatHasSeenAndListsWhatItWeighed() {
    Match<?> match =
        Match.start(Games.parse("pebbles"), Chance.seeded(0)).play(0, "take-2").play(1, "take-3");
    List<Event> seen = new ArrayList<>();
    Decision decision =
        match.ask(
            turn -> {
              seen.addAll(turn.events(Event.class));
              List<? extends Move> moves = turn.view().legalMoves();
              return Decision.of(moves.get(0))
                  .withCandidates(
                      List.of(
                          Decision.Candidate.of(moves.get(0), 1),
                          Decision.Candidate.of(moves.get(1), 0)
                              .withCertainty(Decision.Certainty.AT_MOST)));
            },
            0);
    assertThat(seen)
        .map(Event::toString)
        .containsExactly("move seat=0 move=take-2", "move seat=1 move=take-3");
    assertThat(decision.candidates())
        .map(Object::toString)
        .containsExactly("take-1=1.0", "take-2<=0.0");
  }
}
