package games.iroko.core.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MoveLogTest {
  private final MoveLog log = new MoveLog(true);

  /** The prints of a game, given as the actions of each round. */
  private long[] prints(int[]... rounds) {
    log.begin(1);
    for (int round = 1; round <= rounds.length; round++) {
      int[] actions = rounds[round - 1];
      for (int at = 0; at < actions.length; at++) {
        boolean endsRound = at == actions.length - 1 && round < rounds.length;
        log.add(actions[at], endsRound ? round + 1 : round);
      }
    }
    return log.prints();
  }

  @Test
  void roundsHaveTheSamePrintOnlyForTheSameActionsInOrder() {
    long[] prints =
        prints(new int[] {1, 2}, new int[] {2, 1}, new int[] {0, 1, 2}, new int[] {1, 2});
    assertThat(prints).hasSize(4).endsWith(prints[0]);
    assertThat(new long[] {prints[0], prints[1], prints[2]}).doesNotHaveDuplicates();
    assertThat(log.length()).isEqualTo(9);
    assertThat(log.movesInRound()).isEqualTo(2);
    assertThat(prints(new int[] {2, 1})).containsExactly(prints[1]);
  }

  @Test
  void aLongGameKeepsEveryActionAndMakesNoUnwantedPrints() {
    MoveLog bare = new MoveLog(false);
    bare.begin(1);
    byte[] actions = new byte[1000];
    for (int at = 0; at < actions.length; at++) {
      actions[at] = (byte) (at % 50);
      bare.add(actions[at], 1 + at / 100);
    }
    assertThat(bare.actions()).isEqualTo(actions);
    assertThat(bare.prints()).isEmpty();
  }
}
