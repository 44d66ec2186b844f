package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.EventFrame;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules that one game has {@code with=}, and the moves and notes that they bring. Mostly none.
 */
final class AddedRules {
  private static final int MOST_NOTES = Integer.SIZE;

  final HouseRule[] rules;
  final Note[] notes;

  /** Every move of the game, by action id. */
  final List<WhotMove> moves;

  private final Map<String, WhotMove> byName = new HashMap<>();

  AddedRules(WhotRules options) {
    rules = options.added().stream().map(KnownRules::named).toArray(HouseRule[]::new);
    List<WhotMove> all = new ArrayList<>(WhotMove.ALL);
    Map<String, Note> byKey = new LinkedHashMap<>();
    for (HouseRule rule : rules) {
      checkNeeds(rule, options);
      for (String name : rule.moves) {
        WhotMove move = WhotMove.added(all.size(), name);
        if (WhotMove.isTaken(name) || byName.put(Card.bare(name), move) != null) {
          throw clash(
              rule.name(), "the rule " + rule + " adds the move " + name + ", whose name is taken");
        }
        byName.put(name, move);
        all.add(move);
      }
      for (Note note : rule.notes) {
        if (byKey.put(note.key, note) != null) {
          throw clash(rule.name(), "the note " + note + " is declared twice");
        }
      }
    }
    Checks.within(
        "the number of added moves",
        all.size() - Actions.FIRST_ADDED,
        0,
        Long.SIZE - Actions.FIRST_ADDED);
    Checks.within("the number of notes", byKey.size(), 0, MOST_NOTES);
    moves = rules.length == 0 ? WhotMove.ALL : List.copyOf(all);
    notes = byKey.values().toArray(new Note[0]);
  }

  private static void checkNeeds(HouseRule rule, WhotRules options) {
    Optional<String> needs;
    try {
      needs = requireNonNull(rule.needs(options), "needs() gave null");
    } catch (RuntimeException cause) {
      throw fault(rule, "when the game was made", cause);
    }
    if (needs.isPresent()) {
      throw new BadInputException(
          Message.of(
              "rule-needs",
              "the rule " + rule + " needs " + needs.get(),
              "rule",
              rule,
              "needs",
              needs));
    }
  }

  static BadInputException clash(String rule, String words) {
    return new BadInputException(Message.of("rule-clash", words, "rule", rule));
  }

  /** The refusal that blames a rule for what its code threw. */
  static BadInputException fault(HouseRule rule, String when, Throwable cause) {
    String why =
        cause instanceof BadInputException
            ? cause.getMessage()
            : Text.failure(cause) + placeIn(rule, cause);
    BadInputException fault =
        new BadInputException(
            Message.of(
                "faulty-game", "the rule " + rule + " failed " + when + ": " + why, "rule", rule));
    fault.initCause(cause);
    return fault;
  }

  private static String placeIn(HouseRule rule, Throwable cause) {
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (frame.getClassName().equals(rule.getClass().getName())) {
        return " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      }
    }
    return "";
  }

  /** Reads any move of the game. */
  WhotMove parse(String text) {
    WhotMove move = byName.containsKey(text) ? byName.get(text) : WhotMove.exactly(text);
    move = move != null || byName.isEmpty() ? move : byName.get(Card.bare(text));
    return move != null ? move : WhotMove.parse(text, moves.subList(Actions.DRAW, moves.size()));
  }

  @SuppressWarnings("ReferenceEquality")
  int indexOf(Note note) {
    for (int index = 0; index < notes.length; index++) {
      if (notes[index] == note) {
        return index;
      }
    }
    throw new BadInputException("the note " + note + " was not declared when the game was made");
  }

  /** A rule's sentence, or one for a code that this version of the rule lacks. */
  Message sentence(String rule, String code) {
    for (HouseRule each : rules) {
      Message known = each.name().equals(rule) ? each.sentences.get(code) : null;
      if (known != null) {
        return known;
      }
    }
    return Message.of(code, EventFrame.UNKNOWN_SENTENCE);
  }
}
