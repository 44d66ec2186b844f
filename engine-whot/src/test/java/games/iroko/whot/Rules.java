package games.iroko.whot;

import games.iroko.core.Message;
import games.iroko.core.Violation;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Added rules that use the verbs which the shipped ones do not, and some that are faulty. */
public final class Rules {
  private Rules() {}

  /** Registers a rule with one hook for each stage, and returns its rules text. */
  static String define(
      String name, Consumer<Choices> legal, Consumer<Table> before, Consumer<Table> after) {
    HouseRule.register(
        new HouseRule(name, "A rule of the tests.") {
          @Override
          protected void legal(Choices choices) {
            legal.accept(choices);
          }

          @Override
          protected void before(Table table) {
            before.accept(table);
          }

          @Override
          protected void after(Table table) {
            after.accept(table);
          }
        });
    return "whot with=" + name;
  }

  static String legal(String name, Consumer<Choices> hook) {
    return define(name, hook, table -> {}, table -> {});
  }

  static String before(String name, Consumer<Table> hook) {
    return define(name, choices -> {}, hook, table -> {});
  }

  static String after(String name, Consumer<Table> hook) {
    return define(name, choices -> {}, table -> {}, hook);
  }

  /** A 7 swaps hands with the next player. */
  public static String swaps() {
    return after(
        "swaps",
        table -> {
          if (table.playsCard() && table.top().number() == 7) {
            table.swapHands(table.mover(), table.next(table.mover()));
          }
        });
  }

  /** A suspension may be answered by another, or accepted with a pass. */
  static final class Answer extends HouseRule {
    private final Note waiting = addNote("waiting", 1, Note.Lasts.ONE_MOVE);
    private final Note answers = addNote("answers", 3, Note.Lasts.GAME);
    private final Message asked =
        addSentence("asked", "{who} may answer {odd} suspension {count}.");
    private final Violation suspended = Violation.of("suspended", "answer the suspension, or pass");

    Answer() {
      super("answer", "A suspension may be answered.");
    }

    @Override
    protected void legal(Choices choices) {
      if (choices.note(waiting) == 1) {
        choices.forbidAll(suspended);
        choices.allow("pass");
        choices.hand().stream()
            .filter(card -> choices.bears(card, Command.SUSPENSION))
            .forEach(choices::allow);
      }
    }

    @Override
    protected void after(Table table) {
      if (table.playsCard(Command.SUSPENSION) && !table.isGoingOut()) {
        table.giveTurn(table.next(table.mover()));
        table.setNote(waiting, 1);
        table.setNote(answers, Math.min(3, table.note(answers) + 1));
        table.announce(table.turn(), asked, table.note(answers));
      }
    }
  }

  /** A rule that only adds moves. */
  static String moves(String name, String... added) {
    HouseRule.register(
        new HouseRule(name, "It adds moves.") {
          {
            Stream.of(added).forEach(this::addMove);
          }
        });
    return "whot with=" + name;
  }
}
