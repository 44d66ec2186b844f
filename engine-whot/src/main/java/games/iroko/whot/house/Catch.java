package games.iroko.whot.house;

import games.iroko.core.Message;
import games.iroko.whot.Choices;
import games.iroko.whot.Flag;
import games.iroko.whot.HouseRule;
import games.iroko.whot.Note;
import games.iroko.whot.Table;
import games.iroko.whot.WhotRules;
import java.util.Optional;

/** {@code catch}: forgetting to say last-card costs nothing, unless the next player notices. */
public final class Catch extends HouseRule {
  private final String catchMove = addMove("catch");

  /** The seat that can be caught, plus one. */
  private final Note offender = addNote("offender", 8, Note.Lasts.DEAL);

  private final Message caught =
      addSentence("caught", "{who} did not say \"last card\", and got caught.");

  /** For {@code ServiceLoader}. */
  public Catch() {
    super(
        "catch",
        "If you forget to say “Last card”, you take the two cards only if the next player says “Catch” before moving.");
  }

  @Override
  protected Optional<String> needs(WhotRules rules) {
    return rules.lastCard()
        ? Optional.empty()
        : Optional.of("last-card=on, under which players say \"Last card\"");
  }

  @Override
  protected void legal(Choices choices) {
    int seat = choices.note(offender) - 1;
    if (seat >= 0 && seat != choices.turn() && choices.handSize(seat) == 1) {
      choices.urge(catchMove, 2);
    }
  }

  @Override
  protected void before(Table table) {
    int seat = table.note(offender) - 1;
    if (seat >= 0 && seat != table.mover()) {
      table.setNote(offender, 0);
      if (table.is(catchMove)) {
        table.announce(seat, caught);
        table.take(seat, 2);
      }
    }
    if (table.playsCard()
        && table.handSize(table.mover()) == 2
        && !table.has(Flag.SAID_LAST_CARD)) {
      table.holdBackPenalty();
      table.setNote(offender, table.mover() + 1);
    } else if (seat == table.mover() && table.playsCard()) {
      table.setNote(offender, 0);
    }
  }

  @Override
  protected void after(Table table) {
    int seat = table.note(offender) - 1;
    if (seat >= 0 && table.handSize(seat) != 1) {
      table.setNote(offender, 0);
    }
  }
}
