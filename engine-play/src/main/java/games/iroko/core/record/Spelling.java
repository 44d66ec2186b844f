package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.Optional;

/** Reads a word or two as a move of one game, under the numbers and marks that people add. */
final class Spelling {
  private static final int LONGEST_WORD = 100;
  private static final String LEAVE = "leave";
  private static final String AFTER_NUMBER = ".):…";

  private final Game<?> game;

  /** In a game whose moves look like numbers, only a number with a dot counts the moves. */
  private final boolean movesStartWithDigits;

  Spelling(Game<?> game) {
    this.game = game;
    this.movesStartWithDigits =
        game.moves().stream().anyMatch(move -> Character.isDigit(move.toString().charAt(0)));
  }

  /**
   * Reads the word in hand, with the next if it is the other half as in "Circle 7", and moves on.
   * Empty for a move number.
   */
  Optional<Move> read(Tokens tokens) {
    String word = withoutNumber(tokens.word);
    int line = tokens.line;
    tokens.next();
    if (word.length() > LONGEST_WORD) {
      throw new BadInputException(
          Message.of(
              "too-long",
              Text.quote(word) + " is too long to be a move",
              "what",
              "move",
              "limit",
              LONGEST_WORD));
    }
    if (word.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(marked(word));
    } catch (BadInputException alone) {
      // "2." at the start of a line numbers the next move, and is not the rest of this one.
      boolean numbers = tokens.line > line && !withoutDotted(tokens.word).equals(tokens.word);
      if (tokens.kind != Tokens.Kind.WORD || numbers || tokens.word.length() > LONGEST_WORD) {
        throw alone;
      }
      String half = tokens.word;
      try {
        Move move = marked(word + " " + half);
        tokens.next();
        return Optional.of(move);
      } catch (BadInputException joined) {
        throw Character.isDigit(half.charAt(0)) && withoutDotted(half).equals(half)
            ? joined
            : alone;
      }
    }
  }

  /** Like {@link #read}, but says only whether the word is a move. Empty for a move number. */
  Optional<Boolean> skip(Tokens tokens) {
    try {
      return read(tokens).map(move -> true);
    } catch (BadInputException noMove) {
      return Optional.of(false);
    }
  }

  /** Whether a word is one slip from a move whose name is too long for that to be chance. */
  boolean isNearlyAMove(String word) {
    return game.moves().stream()
        .map(Move::toString)
        .anyMatch(move -> move.length() > 3 && Slips.isSlip(word, move));
  }

  /** The move's number with which a word begins, as it was typed, or else nothing. */
  String number(String word) {
    String number = word.substring(0, word.length() - withoutNumber(word).length());
    return !number.isEmpty() && number.chars().anyMatch(Character::isDigit) ? number : "";
  }

  /**
   * Drops "12.", "12...", "12)", "12:" or "#12", and also a bare "12" unless that may be a move.
   */
  private String withoutNumber(String word) {
    if (!word.isEmpty() && word.charAt(0) >= 'a' && word.charAt(0) <= 'z') {
      return word;
    }
    String bare = word.startsWith("#") ? word.substring(1) : word;
    String rest = withoutDotted(bare);
    return !rest.equals(bare) || movesStartWithDigits ? rest : bare.substring(digitsEnd(bare, 0));
  }

  private static String withoutDotted(String word) {
    int digits = digitsEnd(word, 0);
    int end = digits;
    while (end < word.length() && AFTER_NUMBER.indexOf(word.charAt(end)) >= 0) {
      end++;
    }
    return end > digits ? word.substring(end) : word;
  }

  private static int digitsEnd(String word, int from) {
    int at = from;
    while (at < word.length() && Character.isDigit(word.charAt(at))) {
      at++;
    }
    return at;
  }

  /**
   * A move as it stands, or else without its judgement and its capture mark: "b+4!", "bx4", "b.".
   */
  private Move marked(String text) {
    try {
      return plain(text);
    } catch (BadInputException asTyped) {
      int end = text.length();
      while (end > 1 && "!?+#.…".indexOf(text.charAt(end - 1)) >= 0) {
        end--;
      }
      int mark = end;
      while (mark > 1 && Character.isDigit(text.charAt(mark - 1))) {
        mark--;
      }
      end = mark > 1 && "+xX×*".indexOf(text.charAt(mark - 1)) >= 0 ? mark - 1 : end;
      if (end == text.length()) {
        throw asTyped;
      }
      return plain(text.substring(0, end));
    }
  }

  private Move plain(String text) {
    try {
      return game.parseMove(text);
    } catch (BadInputException noMove) {
      String word = String.join("-", Text.words(text));
      if (!word.startsWith(LEAVE)) {
        throw noMove;
      }
      String seat = word.substring(LEAVE.length() + (word.startsWith(LEAVE + "-") ? 1 : 0));
      return Leave.of((int) Checks.number("the seat that leaves", seat, 0, game.seats() - 1));
    }
  }
}
