package games.iroko.whot.ai;

import games.iroko.core.Dice;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Notes;
import games.iroko.core.search.Budget;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotSimulator;

/** A level of {@code ladder} below the top. It never misses a way to go out in its turn. */
final class Ladder implements Agent<View> {
  static final int LEVELS = 10;

  /** Below {@code strong}, by level: how many choices in 100 fall on the worst card. */
  private static final int[] LAPSES = {100, 80, 58, 35, 10};

  /** Above it, by level: how many choices in 100 are the network's, and not {@code strong}'s. */
  private static final int[] LEARNED = {70, 79, 87, 94};

  /** Under rules that the network does not know, the positions that those levels search. */
  private static final int[] POSITIONS = {5_000, 15_000, 50_000, 200_000};

  private final Whot game;
  private final Policy cards;
  private final Agent<View> usual;
  private final Agent<View> other;
  private final int percentOther;
  private final boolean lapses;

  Ladder(Whot game, Policy strong, int level) {
    this.game = game;
    cards = strong;
    usual = Player.ofPolicy("strong", 100, () -> strong).newAgent();
    lapses = level <= LAPSES.length;
    int above = level - 1 - LAPSES.length;
    if (lapses) {
      other = Player.ofPolicy("impulse", 100, () -> new Impulse(strong)).newAgent();
      percentOther = LAPSES[level - 1];
    } else if (Features.cover(game)) {
      other = new Learned(game);
      percentOther = LEARNED[above];
    } else {
      other = new Expert(game, strong, Budget.positions(POSITIONS[above]), false);
      percentOther = 100;
    }
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    WhotSimulator board = (WhotSimulator) turn.view().sample(Dice.seeded(0)).simulator();
    long candidates = cards.candidates(board);
    Sure sure = new Sure(game);
    int win = candidates == 0 ? -1 : sure.runOut(board, candidates);
    if (win >= 0) {
      return Reasons.runningOut(game, board, win).withPositionsExamined(sure.tries());
    }
    if ((lapses && Long.bitCount(candidates) < 2) || turn.dice().below(100) >= percentOther) {
      return usual.decide(turn);
    }
    return lapses ? other.decide(turn).withNote(Notes.LAPSE) : other.decide(turn);
  }
}
