package games.iroko.pebbles;

import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.List;

/** Pebbles under another name, with a coach. It is registered once, as a game. */
public final class Stones implements Game.Provider, Player.Provider {
  private static final RuleBook BOOK = RuleBook.of("stones-2", Pebbles.HEAP);

  @Override
  public RuleBook ruleBook() {
    return BOOK;
  }

  @Override
  public Game<?> game(Settings settings) {
    return new Pebbles().game(settings);
  }

  @Override
  public List<String> names(Game<?> game) {
    return game.name().equals(BOOK.name()) ? List.of("coach") : List.of();
  }

  /** The coach takes one pebble, and claims to have used its whole budget. */
  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    int positions = options.number("positions", 1, 1, Integer.MAX_VALUE);
    Move one = game.parseMove("take-1");
    return Player.of(
        name,
        () ->
            turn ->
                Decision.of(one)
                    .withCandidates(
                        turn.view().legalMoves().stream()
                            .map(move -> Decision.Candidate.of(move, 0))
                            .toList())
                    .withPositionsExamined(positions));
  }
}
