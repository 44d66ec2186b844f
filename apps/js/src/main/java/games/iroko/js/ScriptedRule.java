package games.iroko.js;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Choices;
import games.iroko.whot.HouseRule;
import games.iroko.whot.Note;
import games.iroko.whot.OpenTable;
import games.iroko.whot.Scores;
import games.iroko.whot.Table;
import games.iroko.whot.WhotRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A house rule whose hooks are JavaScript's. */
final class ScriptedRule extends HouseRule {
  /** The innermost hook that is running: its rule, and the table that it was given. */
  static @Nullable ScriptedRule running;

  static @Nullable OpenTable shown;

  private final RuleCalls.Hooks hooks;
  private final List<String> written;
  private final Map<String, Note> notes = new HashMap<>();
  private final Map<String, Message> sentences = new HashMap<>();

  /** A rule that calls only the hooks which are written. */
  ScriptedRule(String name, String sentence, List<String> written, RuleCalls.Hooks hooks) {
    super(name, sentence);
    this.written = written;
    this.hooks = hooks;
  }

  void declare(String kind, String name, String text, int highest) {
    switch (kind) {
      case "move" -> addMove(name);
      case "note" ->
          notes.put(
              name,
              addNote(
                  name,
                  highest,
                  Checks.constant(text, Note.Lasts.values(), "how long a note lasts")));
      default -> sentences.put(name, addSentence(name, text));
    }
  }

  Note note(String name) {
    return declared(notes, name, "one of its notes");
  }

  Message sentence(String code) {
    return declared(sentences, code, "one of its sentences");
  }

  private static <T> T declared(Map<String, T> all, String name, String what) {
    T found = all.get(name);
    if (found == null) {
      throw Checks.unknown(name, what, all.keySet());
    }
    return found;
  }

  /** What a hook returned as text, which is empty if it is not written. */
  private String run(String hook, @Nullable OpenTable table, String text, int seat, int usual) {
    if (!written.contains(hook)) {
      return "";
    }
    ScriptedRule outerRule = running;
    OpenTable outerTable = shown;
    running = this;
    shown = table;
    String answer = hooks.run(hook, text, seat, usual);
    running = outerRule;
    shown = outerTable;
    if (answer.startsWith("!")) {
      throw new BadInputException(answer.substring(1));
    }
    return answer.substring(1);
  }

  @Override
  protected Optional<String> needs(WhotRules rules) {
    Settings settings = WhotRules.book().parse(rules.toString());
    String values =
        WhotRules.book().options().stream()
            .map(option -> option.name() + "=" + settings.get(option))
            .collect(Collectors.joining(" "));
    return Optional.of(run("needs", null, values, 0, 0)).filter(words -> !words.isEmpty());
  }

  @Override
  protected void legal(Choices choices) {
    run("legal", choices, "", 0, 0);
  }

  @Override
  protected void before(Table table) {
    run("before", table, "", 0, 0);
  }

  @Override
  protected void after(Table table) {
    run("after", table, "", 0, 0);
  }

  @Override
  protected int standing(Scores scores, int seat, int usual) {
    String standing = run("standing", scores, "", seat, usual);
    return standing.isEmpty() ? usual : Integer.parseInt(standing);
  }
}
