package games.iroko.whot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cards of the market that are taken first, in order: an immutable list, with null for none. */
final class Script {
  /** A {@link CardSet} of one. */
  final long card;

  final @Nullable Script rest;

  private Script(long card, @Nullable Script rest) {
    this.card = card;
    this.rest = rest;
  }

  /** The script of these cards, all of which the market must hold. */
  static @Nullable Script of(List<Card> cards, long market) {
    long left = market;
    Script script = null;
    for (int i = cards.size() - 1; i >= 0; i--) {
      Card card = cards.get(i);
      PositionCheck.require(
          CardSet.has(left, card.id),
          "next names " + card + " more often than the market holds it");
      left -= CardSet.only(card.id);
      script = new Script(CardSet.only(card.id), script);
    }
    return script;
  }

  static List<Card> list(@Nullable Script first) {
    List<Card> cards = new ArrayList<>();
    for (Script script = first; script != null; script = script.rest) {
      cards.add(Card.ALL.get(CardSet.first(script.card)));
    }
    return Collections.unmodifiableList(cards);
  }
}
