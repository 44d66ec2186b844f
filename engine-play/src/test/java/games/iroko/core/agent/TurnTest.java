package games.iroko.core.agent;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TurnTest {
  /** One mix can be run backwards, so a stream on the seed or its complement would give it away. */
  @Test
  void anAgentsDiceDrawNoWordOfTheCardsOrOfRandom() {
    long seed = 0x1234_5678_9ABC_DEF0L;
    View view = Games.parse("pebbles").start(Chance.seeded(seed)).view(0);
    Dice dice = Turn.seeded(view, List.of(), seed, 0).dice();
    List<Integer> telling =
        LongStream.range(-100, 100)
            .flatMap(n -> LongStream.of(Chance.mix(seed, n), Chance.mix(~seed, n)))
            .flatMap(word -> LongStream.of(word, Chance.mix(word, 0)))
            .mapToObj(word -> Chance.pick(word, Integer.MAX_VALUE))
            .toList();
    assertThat(IntStream.generate(() -> dice.below(Integer.MAX_VALUE)).limit(20))
        .doesNotContainAnyElementsOf(telling);
  }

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
