package games.iroko.whot.house;

import games.iroko.core.Message;
import games.iroko.whot.Choices;
import games.iroko.whot.HouseRule;
import games.iroko.whot.Note;
import games.iroko.whot.Table;

/** {@code check-up}: a last card wins only if its player has just said so. */
public final class CheckUp extends HouseRule {
  private final String checkUp = addMove("check-up");
  private final Note said = addNote("said", 1, Note.Lasts.ONE_MOVE);
  private final Message forgot =
      addSentence("forgot", "{who} did not say \"check up\", and must take {count}.");

  /** For {@code ServiceLoader}. */
  public CheckUp() {
    super(
        "check-up",
        "Say “Check up” before you play your last card, or it does not win and you take two.");
  }

  @Override
  protected void legal(Choices choices) {
    if (choices.handSize(choices.turn()) == 1 && choices.note(said) == 0 && choices.canPlay()) {
      choices.urge(checkUp, 1);
    }
  }

  @Override
  protected void before(Table table) {
    if (table.playsCard() && table.handSize(table.mover()) == 1 && table.note(said) == 0) {
      table.holdBackWin(2, forgot);
    }
  }

  @Override
  protected void after(Table table) {
    if (table.is(checkUp)) {
      table.setNote(said, 1);
    }
  }
}
