package games.iroko.whot;

import games.iroko.core.Chance;
import games.iroko.core.spi.Bits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The first layer of the kernel: the cards that nobody holds, and the chance that picks among them.
 * {@link Deal} and {@link WhotKernel} extend it and do not hold it, so that a position is one flat
 * object to copy.
 */
abstract class Market {
  /** Each is a {@link CardSet}. The pile is what lies under the top card. */
  long market;

  long pile;
  int drawn;
  short reshuffled;

  @Nullable Script script;

  /** The chance is kept as a bare seed, unless it has a key, so that a reset allocates nothing. */
  private long seed;

  private @Nullable Chance keyed;

  /** Derived: the word for the next card, worked out early so that a draw does not wait for it. */
  private long nextWord;

  /** Derived: the market's {@link CardSet#counts}. */
  private long counts;

  final void useChance(Chance chance) {
    seed = chance.seed().orElse(0);
    keyed = chance.seed().isPresent() ? null : chance;
  }

  final void useSeed(long newSeed) {
    seed = newSeed;
    keyed = null;
  }

  /** Makes the whole deck the market. */
  final void restock(long deck) {
    market = deck;
    pile = 0;
    reshuffled = 0;
    script = null;
    deriveMarket();
  }

  /** Brings the derived fields into line with the others. */
  final void deriveMarket() {
    counts = CardSet.counts(market);
    lookAhead();
  }

  private void lookAhead() {
    nextWord = keyed == null ? Chance.mix(seed, drawn) : keyed.word(drawn);
  }

  /** Takes the next card from a market that has one, and returns it as a set. */
  long takeCard() {
    if (script != null) {
      return takeScripted(script);
    }
    return takeAt(CardSet.bitAt(market, counts, Chance.pick(nextWord, CardSet.total(counts))));
  }

  private long takeScripted(Script first) {
    script = first.rest;
    return takeAt(Long.numberOfTrailingZeros(first.card));
  }

  /** Takes the next card among some ordinary ones, or any card if the market has none of those. */
  final long takeCardAmong(long ordinaries) {
    long among = market & ordinaries;
    return among == 0 ? takeCard() : takeAmong(among);
  }

  /**
   * Only {@link ChosenDraws} overrides this and {@link #takeCard}, so elsewhere both are direct
   * calls.
   */
  long takeAmong(long among) {
    return takeAt(Bits.nth(among, Chance.pick(nextWord, Long.bitCount(among))));
  }

  final long takeAt(int bit) {
    market -= 1L << bit;
    counts = CardSet.without(counts, bit);
    // Only a typed position can come near the top. It wraps, so that its text can always be read.
    drawn = (drawn + 1) & Integer.MAX_VALUE;
    lookAhead();
    return 1L << bit;
  }

  /** Whether the pile may refill the market once that is empty. */
  final boolean canReshuffle(int limit) {
    return pile != 0 && reshuffled < limit;
  }

  final void reshuffle() {
    market = pile;
    pile = 0;
    reshuffled++;
    counts = CardSet.counts(market);
  }

  @SuppressWarnings("ReferenceEquality")
  final void copyMarketInto(Market to) {
    to.market = market;
    to.pile = pile;
    to.drawn = drawn;
    to.reshuffled = reshuffled;
    // Writing a reference costs the collector's barrier, and these two are nearly always null.
    if (to.script != script) {
      to.script = script;
    }
    if (to.keyed != keyed) {
      to.keyed = keyed;
    }
    to.seed = seed;
    to.nextWord = nextWord;
    to.counts = counts;
  }

  /** Leaves the chance out, so that a hash gives nothing of it away. */
  final long marketHash() {
    return Chance.mix(pile, ((long) drawn << 16) | reshuffled);
  }

  final boolean hasSameMarket(Market that) {
    return market == that.market
        && pile == that.pile
        && drawn == that.drawn
        && reshuffled == that.reshuffled
        && Script.list(script).equals(Script.list(that.script))
        && seed == that.seed
        && Objects.equals(keyed, that.keyed);
  }
}
