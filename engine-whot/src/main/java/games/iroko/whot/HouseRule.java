package games.iroko.whot;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A rule of Whot that you write yourself. Once it is {@link #register registered}, rules text names
 * it, as in {@code whot with=my-rule}, and records, views, players and tables all follow it.
 *
 * <p>Declare its moves, notes and sentences in the initialisers of final fields, and override the
 * hooks that it needs. One object serves all games on all threads, so whatever it must remember
 * belongs in a {@link Note}. A hook must not keep what it is given.
 */
public abstract class HouseRule {
  private final String name;
  private final String sentence;
  final List<String> moves = new ArrayList<>();
  final List<Note> notes = new ArrayList<>();
  final Map<String, Message> sentences = new HashMap<>();

  /**
   * A rule with these words.
   *
   * @param name its name in rules text: a lower-case word of letters, digits and hyphens
   * @param sentence what How to play says of it
   */
  protected HouseRule(String name, String sentence) {
    this.name = word("a rule", name);
    this.sentence = Text.printable(requireNonNull(sentence, "sentence"));
  }

  /**
   * Makes a rule known by its name. A jar can list the rule's class in {@code
   * META-INF/services/games.iroko.whot.HouseRule} instead.
   */
  public static void register(HouseRule rule) {
    KnownRules.add(requireNonNull(rule, "rule"));
  }

  private static String word(String what, String word) {
    boolean fits =
        !word.isEmpty() && word.length() <= 40 && !word.equals("none") && !word.endsWith("-");
    for (int at = 0; at < word.length(); at++) {
      char c = word.charAt(at);
      fits &= (c >= 'a' && c <= 'z') || (at > 0 && (c == '-' || (c >= '0' && c <= '9')));
    }
    if (!fits) {
      throw new BadInputException(
          Text.quote(word)
              + " cannot name "
              + what
              + "; use a short word in lower case, such as my-rule");
    }
    return word;
  }

  /** Declares a move, which is legal only where {@link #legal} allows it, and returns its name. */
  protected final String addMove(String move) {
    moves.add(word("a move", move));
    return move;
  }

  /** Declares a public whole number from 0 to {@code highest}, which starts at 0. */
  protected final Note addNote(String note, int highest, Note.Lasts lasts) {
    Checks.within("the highest value of a note", highest, 1, 1_000_000);
    notes.add(new Note(name + "." + word("a note", note), highest, requireNonNull(lasts, "lasts")));
    return notes.get(notes.size() - 1);
  }

  /**
   * Declares something to {@link Table#announce}.
   *
   * @param code the word by which a client translates it
   * @param english with <code>{who}</code> for the seat, which may be "You", and <code>{count}
   *     </code> for a number
   */
  protected final Message addSentence(String code, String english) {
    sentences.put(code, Message.of(word("a sentence", code), english));
    return sentences.get(code);
  }

  /** The rule's name in rules text. */
  public final String name() {
    return name;
  }

  /** What How to play says of it. */
  public final String sentence() {
    return sentence;
  }

  /**
   * What these options lack for the rule to make sense, such as "last-card=on". By default,
   * nothing.
   */
  protected Optional<String> needs(WhotRules rules) {
    return Optional.empty();
  }

  /** Changes which moves are legal. It is called once in each position. */
  protected void legal(Choices choices) {}

  /** Acts once a move is chosen, and before it takes effect. */
  protected void before(Table table) {}

  /**
   * Acts once a move has taken effect, and before a player who has gone out ends the deal. It is
   * not called if the market has given out.
   */
  protected void after(Table table) {}

  /**
   * A number by which the seats that still play are ranked when the game ends: lower is better, and
   * equal numbers share a rank.
   *
   * @param usual the seat's score, or what the rule before this one gave
   */
  protected int standing(Scores scores, int seat, int usual) {
    return usual;
  }

  @Override
  public final String toString() {
    return name;
  }
}
