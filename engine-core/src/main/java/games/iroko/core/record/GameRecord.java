package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.base.Escapes;
import games.iroko.core.base.Words;
import games.iroko.core.internal.Checks;
import games.iroko.core.spi.Settings;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A record as it was read: plain data that {@link #replay()} checks against the rules. Every
 * refusal is a {@link BadInputException} that starts with the file and line.
 */
public final class GameRecord {
  static final Message TOO_MANY_MOVES =
      Message.of(
          "too-long",
          "the record has more than the limit of " + RecordText.MOST_MOVES + " moves",
          "what",
          "moves",
          "limit",
          RecordText.MOST_MOVES);

  private static final String LEAVE = "leave";

  private final String source;
  private final Draft draft;

  GameRecord(String source, Draft draft) {
    this.source = source;
    this.draft = draft;
  }

  /** Where the record starts, as {@code file:line}. */
  public String place() {
    return source + ":" + firstLine();
  }

  private int firstLine() {
    return draft.tags.isEmpty() ? draft.faultLine : draft.tags.get(0).line;
  }

  /** The value of a tag, whose name is matched in any letter case. */
  public Optional<String> tag(String name) {
    return Optional.ofNullable(find(name)).map(tag -> tag.value);
  }

  private Tags.@Nullable Tag find(String name) {
    for (Tags.Tag tag : draft.tags) {
      if (tag.name.equalsIgnoreCase(name)) {
        return tag;
      }
    }
    return null;
  }

  /** Plays the record's moves, and checks its result. */
  public Match<?> replay() {
    return replay(game(Games::parse), Chance::keyed);
  }

  /** Like {@link #replay()}, typed by a reader of rules text such as {@code Whot::game}. */
  public <V extends View> Match<V> replay(Function<String, Game<V>> rules) {
    return replay(game(text -> checkRules(text, rules.apply(text))), Chance::keyed);
  }

  /** A reader that ignores the text would replay the moves under the wrong rules. */
  private static <V extends View> Game<V> checkRules(String text, Game<V> game) {
    Optional<Settings> settings = Settings.find(game);
    if (settings.isPresent() && !settings.get().book().parse(text).equals(settings.get())) {
      throw new BadInputException(
          Message.of(
              "other-rules",
              "the record's rules are " + Escapes.quote(text) + ", not '" + game + "'",
              "rules",
              text,
              "expected",
              game));
    }
    return game;
  }

  /**
   * Like {@link #replay()}, but refuses a record with a {@code Key}, and so never reaches {@code
   * javax.crypto}. A browser build needs that.
   */
  public Match<?> replaySeeded() {
    return replay(
        game(Games::parse),
        key -> {
          throw new BadInputException(
              Message.of(
                  "secret-key",
                  "this game was dealt with a secret Key, which cannot be used here; open it with the command line"));
        });
  }

  private <G> G game(Function<String, G> rules) {
    // A newer format may have a syntax that is faulty to us, so its number is looked at first.
    read(Tags.FORMAT, GameRecord::checkFormat);
    if (draft.fault != null) {
      throw at(draft.faultLine, draft.fault);
    }
    return read(Tags.RULES, rules)
        .orElseThrow(
            () ->
                at(
                    firstLine(),
                    Message.of("tag-missing", "the record has no Rules tag", "tag", Tags.RULES)));
  }

  private static long checkFormat(String text) {
    long format = Checks.number(Tags.FORMAT, text, 1, Long.MAX_VALUE);
    return Checks.readable("the record", format, RecordText.NEWEST_FORMAT);
  }

  private <V extends View> Match<V> replay(Game<V> game, Function<String, Chance> keyed) {
    Chance chance = chance(game, keyed);
    Match<V> start =
        read(Tags.POSITION, text -> Match.start(game, text, chance))
            .orElseGet(() -> Match.start(game, chance));
    for (Tags.Tag tag : draft.tags) {
      start = Tags.isReserved(tag.name) ? start : start.withTag(tag.name, tag.value);
    }
    Match<V> played = play(start);
    Match<V> match =
        read(
                Tags.FORFEIT,
                text ->
                    played.forfeit((int) Checks.number(Tags.FORFEIT, text, 0, game.seats() - 1)))
            .orElse(played);
    read(Tags.RESULT, text -> checkResult(text, match.state()));
    return match;
  }

  private Chance chance(Game<?> game, Function<String, Chance> keyed) {
    if (find(Tags.SEED) != null && find(Tags.KEY) != null) {
      throw at(
          firstLine(),
          Message.of("seed-and-key", "the record has both a Seed and a Key; keep one"));
    }
    Optional<Chance> chance =
        find(Tags.KEY) != null
            ? read(Tags.KEY, keyed)
            : read(
                Tags.SEED,
                text ->
                    Chance.seeded(
                        Checks.number(
                            Tags.SEED,
                            String.join(" ", Words.words(text)),
                            Long.MIN_VALUE,
                            Long.MAX_VALUE)));
    if (!chance.isPresent() && game.usesChance()) {
      throw at(
          firstLine(),
          Message.of(
              "tag-missing",
              "a record of " + game.name() + " needs a Seed or a Key tag",
              "tag",
              Tags.SEED));
    }
    return chance.orElse(Chance.seeded(0));
  }

  private <V extends View> Match<V> play(Match<V> start) {
    Match<V> match = commented(start, 0);
    ListIterator<Draft.Word> words = draft.words.listIterator();
    for (int number = 1; words.hasNext(); number++) {
      Draft.Word word = words.next();
      if (number > RecordText.MOST_MOVES) {
        throw at(word.line, TOO_MANY_MOVES);
      }
      State<V> state = match.state();
      try {
        Move move = move(state.game(), word.text, words);
        match = move instanceof Leave leave ? match.leave(leave.seat()) : match.play(move);
        match = commented(match, words.nextIndex());
      } catch (BadInputException e) {
        String legal =
            state.isOver() ? "" : "; legal moves: " + Words.join(" ", state.legalMoves());
        throw at(
            word.line,
            e.message()
                .within("move " + number + ": " + e.getMessage() + legal, "moveNumber", number));
      }
    }
    return match;
  }

  private <V extends View> Match<V> commented(Match<V> match, int wordsRead) {
    StringBuilder comment = draft.comments.get(wordsRead);
    return comment == null ? match : match.withComment(comment.toString());
  }

  /** A word that is no move by itself may be half of one, as in "Circle 7". */
  private static Move move(Game<?> game, String word, Iterator<Draft.Word> rest) {
    try {
      return moveOrLeave(game, word);
    } catch (BadInputException alone) {
      if (!rest.hasNext()) {
        throw alone;
      }
      String next = rest.next().text;
      try {
        return moveOrLeave(game, word + " " + next);
      } catch (BadInputException joined) {
        throw Character.isDigit(next.charAt(0)) ? joined : alone;
      }
    }
  }

  private static Move moveOrLeave(Game<?> game, String text) {
    try {
      return game.parseMove(text);
    } catch (BadInputException noMove) {
      String word = String.join("-", Words.words(text));
      if (!word.startsWith(LEAVE)) {
        throw noMove;
      }
      String seat = word.substring(LEAVE.length() + (word.startsWith(LEAVE + "-") ? 1 : 0));
      return Leave.of((int) Checks.number("the seat that leaves", seat, 0, game.seats() - 1));
    }
  }

  private static String checkResult(String text, State<?> end) {
    String claimed = String.join(",", Words.words(text));
    String actual = RecordText.result(end);
    if (!claimed.equals("*") && !claimed.equals(actual)) {
      throw new BadInputException(
          Message.of(
              "wrong-result",
              "the Result is "
                  + Escapes.quote(text)
                  + ", but "
                  + (end.isOver()
                      ? "the moves give the ranks " + actual
                      : "the game is not over, which is written *"),
              "claimed",
              text,
              "actual",
              actual));
    }
    return actual;
  }

  /** Interprets a tag, if it is there, and puts its line on any refusal. */
  private <T> Optional<T> read(String name, Function<String, T> meaning) {
    Tags.Tag tag = find(name);
    if (tag == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(meaning.apply(tag.value.trim()));
    } catch (BadInputException e) {
      throw at(tag.line, e.message());
    }
  }

  private BadInputException at(int line, Message message) {
    return new BadInputException(
        message.within(source + ":" + line + ": " + message, "file", source, "line", line));
  }
}
