package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A record as it was read: plain data that {@link #replay()} checks against the rules. Every
 * refusal is a {@link BadInputException} that starts with the file and line.
 */
public final class GameRecord {
  private final String source;
  private final Draft draft;
  private final Function<String, Game<?>> games;
  private @Nullable Set<String> closings;

  GameRecord(String source, Draft draft, Function<String, Game<?>> games) {
    this.games = games;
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
    return Optional.ofNullable(draft.find(name)).map(tag -> tag.value);
  }

  /**
   * What may be a slip in a record that opens, each with its file and line: a tag in a saved game
   * that looks like one of the format's, and a closing result that the moves do not reach.
   */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    try {
      Game<?> game = game(games);
      checkOwnTags(game, warnings);
      if (closings().stream().anyMatch(closing -> !closing.equals(Tags.STAR))) {
        replay(game, Chance::keyed, warnings);
      }
    } catch (BadInputException faulty) {
      // Replaying a faulty record gives its refusal, which says more than a warning could.
    }
    return Collections.unmodifiableList(warnings);
  }

  private String placed(int line, String text) {
    return Text.printable(source + ":" + line + ": " + text);
  }

  /** Plays the record's moves, and checks its result. */
  public Match<?> replay() {
    return replay(game(games), Chance::keyed, new ArrayList<>());
  }

  /** Like {@link #replay()}, typed by a reader of rules text such as {@code Whot::game}. */
  public <V extends View> Match<V> replay(Function<String, Game<V>> rules) {
    return replay(
        game(text -> checkRules(text, rules.apply(text))), Chance::keyed, new ArrayList<>());
  }

  /** A reader that ignores the text would replay the moves under the wrong rules. */
  private static <V extends View> Game<V> checkRules(String text, Game<V> game) {
    Settings settings = game.settings();
    if (!settings.book().parse(text).equals(settings)) {
      throw new BadInputException(
          Message.of(
              "other-rules",
              "the record's rules are " + Text.quote(text) + ", not '" + game + "'",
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
        game(games),
        key -> {
          throw new BadInputException(
              Message.of(
                  "secret-key",
                  "this game was dealt with a secret Key, which cannot be used here; open it with the command line"));
        },
        new ArrayList<>());
  }

  /** Refuses a record whose text is faulty under any rules. */
  void checkSyntax() {
    // A newer format may have a syntax that is faulty to us, so its number is looked at first.
    read(Tags.FORMAT, this::checkFormat);
    if (draft.fault != null) {
      throw at(draft.faultLine, draft.fault);
    }
    if (draft.promisesEndMark && !draft.plainlyCloses() && closings().isEmpty()) {
      throw at(
          Math.max(draft.lastLine, 1),
          Message.of(
              "cut-short",
              "the record is cut short, as its moves do not end in *; if they are all there, add it"));
    }
  }

  /** The closing stars and results among the moves. */
  private Set<String> closings() {
    if (closings != null) {
      return closings;
    }
    Set<String> found = new HashSet<>();
    for (Tokens tokens = draft.moves(); tokens.kind != Tokens.Kind.NONE; tokens.next()) {
      if (tokens.kind == Tokens.Kind.END) {
        found.add(tokens.word);
      }
    }
    closings = Set.copyOf(found);
    return closings;
  }

  private <G> G game(Function<String, G> rules) {
    checkSyntax();
    for (Tags.Tag tag : draft.tags) {
      if (draft.find(Tags.RULES) == null && Slips.isSlip(tag.name, Tags.RULES)) {
        throw at(tag.line, misnamed(tag, Tags.RULES));
      }
    }
    return read(Tags.RULES, rules)
        .orElseThrow(
            () ->
                at(
                    firstLine(),
                    Message.of("tag-missing", "the record has no Rules tag", "tag", Tags.RULES)));
  }

  /** A saved game may have tags of any name, so there a likely slip is only a warning. */
  private void checkOwnTags(Game<?> game, List<String> warnings) {
    Slips slips = new Slips(draft, game);
    for (Tags.Tag tag : draft.tags) {
      String meant = Tags.isReserved(tag.name) ? "" : slips.meant(tag.name, tag.value).orElse("");
      if (!meant.isEmpty()) {
        if (!draft.isSaved()) {
          throw at(tag.line, misnamed(tag, meant));
        }
        warnings.add(
            placed(
                tag.line,
                "the tag "
                    + Text.quote(tag.name)
                    + " is kept as your own; was "
                    + meant
                    + " meant?"));
      }
    }
  }

  private static Message misnamed(Tags.Tag tag, String meant) {
    return Message.of(
        "misnamed-tag",
        "the tag "
            + Text.quote(tag.name)
            + " sets nothing; if "
            + meant
            + " was meant, write it there"
            + (meant.equals(Tags.RULES) ? ", as in [Rules \"GAME option=value\"]" : "")
            + ", and otherwise make it a {comment}",
        "tag",
        tag.name,
        "meant",
        meant);
  }

  private long checkFormat(String text) {
    // Only the game's name is read, as a newer format may have options that are unknown to us.
    int newest =
        tag(Tags.RULES)
            .flatMap(rules -> Text.words(rules).stream().findFirst())
            .flatMap(Games::provider)
            .map(game -> game.ruleBook().newestFormat())
            .orElse(RuleBook.COMMON_FORMAT);
    long format = Checks.number(Tags.FORMAT, text, 1, Long.MAX_VALUE);
    return Checks.readable("the record", format, newest);
  }

  private <V extends View> Match<V> replay(
      Game<V> game, Function<String, Chance> keyed, List<String> warnings) {
    if (!draft.isSaved()) {
      checkOwnTags(game, warnings);
    }
    Chance chance = chance(game, keyed);
    Match<V> start =
        read(Tags.POSITION, text -> Match.start(game, text, chance))
            .orElseGet(() -> Match.start(game, chance));
    for (Tags.Tag tag : draft.tags) {
      Match<V> untagged = start;
      if (!Tags.isReserved(tag.name)) {
        start = placing(tag.line, () -> untagged.withTag(tag.name, tag.value));
      }
    }

    Map<String, Integer> closing = new LinkedHashMap<>();
    Match<V> played =
        new MoveText<>(draft, start, this::at)
            .play((line, result) -> closing.put(String.join("", Text.words(result)), line));
    closings = closings == null ? Set.copyOf(closing.keySet()) : closings;
    closing.remove(Tags.STAR);
    Match<V> match =
        read(
                Tags.FORFEIT,
                text ->
                    played.forfeit((int) Checks.number(Tags.FORFEIT, text, 0, game.seats() - 1)))
            .orElse(played);
    read(Tags.RESULT, text -> checkResult(text, match.state()));
    for (Map.Entry<String, Integer> result : closing.entrySet()) {
      if (match.state().isOver()) {
        placing(result.getValue(), () -> checkResult(result.getKey(), match.state()));
      } else {
        warnings.add(
            placed(
                result.getValue(),
                "the result "
                    + result.getKey()
                    + " is passed over, as the game is not over; a Forfeit tag ends it"));
      }
    }
    return match;
  }

  private Chance chance(Game<?> game, Function<String, Chance> keyed) {
    if (draft.find(Tags.SEED) != null && draft.find(Tags.KEY) != null) {
      throw at(
          firstLine(),
          Message.of("seed-and-key", "the record has both a Seed and a Key; keep one"));
    }
    Optional<Chance> chance =
        draft.find(Tags.KEY) != null
            ? read(Tags.KEY, keyed)
            : read(
                Tags.SEED,
                text ->
                    Chance.seeded(
                        Checks.number(
                            Tags.SEED,
                            String.join(" ", Text.words(text)),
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

  /** PGN's results stand for the ranks of two seats. */
  private static String asRanks(String result) {
    return switch (result) {
      case "1-0" -> "1,2";
      case "0-1" -> "2,1";
      case "1/2-1/2", "½-½" -> "1,1";
      default -> result;
    };
  }

  private static String checkResult(String text, State<?> end) {
    String claimed = asRanks(String.join(",", Text.words(text)));
    String actual = RecordText.result(end);
    if (!claimed.equals("*") && !claimed.equals(actual)) {
      throw new BadInputException(
          Message.of(
              "wrong-result",
              "the Result is "
                  + Text.quote(text)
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
    Tags.Tag tag = draft.find(name);
    return tag == null
        ? Optional.empty()
        : Optional.of(placing(tag.line, () -> meaning.apply(tag.value.trim())));
  }

  private <T> T placing(int line, Supplier<T> meaning) {
    try {
      return meaning.get();
    } catch (BadInputException e) {
      throw at(line, e.message());
    }
  }

  private BadInputException at(int line, Message message) {
    return new BadInputException(
        message.within(source + ":" + line + ": " + message, "file", source, "line", line));
  }
}
