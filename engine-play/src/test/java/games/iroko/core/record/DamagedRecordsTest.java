package games.iroko.core.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged record is refused, or loses nothing. */
class DamagedRecordsTest {
  private static final List<String> JUNK =
      List.of("{", "}", "[", "]", "\"", "\\", "\n", "\n\n", " ", " 7 ", " * ", "x", "\nGame 2\n");

  private static Match<?> played(String rules, Random random) {
    Match<?> match = Match.start(Games.parse(rules), Chance.seeded(random.nextInt(1000)));
    for (int left = random.nextInt(40); left > 0 && !match.state().isOver(); left--) {
      List<? extends Move> legal = match.state().legalMoves();
      match = match.play(legal.get(random.nextInt(legal.size())));
    }
    return match;
  }

  /** Every game in the text, or empty if any is refused. */
  private static Optional<List<Match<?>>> read(String text) {
    List<Match<?>> matches = new ArrayList<>();
    RecordReader reader = RecordReader.of("f", text);
    try {
      for (var next = reader.next(); next.isPresent(); next = reader.next()) {
        matches.add(next.get().replay());
      }
      return Optional.of(matches);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageMatching("f:[1-9]\\d*: .+");
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tracks rounds=3", "pontoon seats=4 draws=9"})
  void everyPrefixOfAWrittenRecordIsRefusedOrIsTheSameGame(String rules) {
    Random random = new Random(1);
    for (int game = 0; game < 8; game++) {
      Match<?> match = played(rules, random);
      match = game == 0 ? match.at(0) : match;
      if (game % 2 == 1) {
        match = match.withTag("Note", "\"] * {").withTag("EndMark", "x").withComment("} * {");
      }
      match = game == 3 && !match.state().isOver() ? match.forfeit(1) : match;
      String record = match.toRecord();
      for (int cut = 0; cut <= record.length(); cut++) {
        assertThat(read(record.substring(0, cut)).map(games -> games.get(0).toRecord()))
            .as(record.substring(0, cut))
            .isEqualTo(cut > record.lastIndexOf('*') ? Optional.of(record) : Optional.empty());
      }
      String cutInTheMoves = record.substring(0, record.lastIndexOf('*'));
      assertThatThrownBy(() -> Match.fromRecord(cutInTheMoves + record))
          .hasMessageContaining("cut short");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tracks rounds=3", "pontoon seats=3 draws=20"})
  void aDamagedFileIsRefusedOrAccountsForEveryMove(String rules) {
    Random random = new Random(2);
    Game<?> game = Games.parse(rules);
    int opened = 0;
    for (int file = 0; file < 100; file++) {
      String whole =
          typedOrSaved(played(rules, random), random) + typedOrSaved(played(rules, random), random);
      for (int trial = 0; trial < 40; trial++) {
        String text = damaged(trial % 4 == 0 ? damaged(whole, random) : whole, random);
        Optional<List<Match<?>>> games = read(text);
        if (games.isPresent()) {
          opened++;
          var read = games.get().stream().flatMap(match -> match.moves().stream()).iterator();
          for (String move : movesIn(text, game)) {
            // A mark or a number may be stuck to a move, so more can be read than stand alone.
            boolean found = false;
            while (!found && read.hasNext()) {
              found = read.next().toString().equals(move);
            }
            assertThat(found).as("%s in%n%s", move, text).isTrue();
          }
        }
      }
    }
    assertThat(opened).isBetween(400, 3600);
  }

  private static String typedOrSaved(Match<?> match, Random random) {
    if (random.nextInt(3) == 0) {
      return match.toRecord();
    }
    StringBuilder text = new StringBuilder(random.nextBoolean() ? "Club night\n" : "");
    text.append("[Event \"Club\"]").append(random.nextBoolean() ? " " : "\n");
    text.append(
        "[Rules \"%s\"] [Seed \"%d\"]\n"
            .formatted(match.state().game(), match.chance().seed().orElseThrow()));
    int number = 0;
    for (Move move : match.moves()) {
      text.append(number++ % 2 == 0 ? (number + 1) / 2 + ". " : "").append(move);
      text.append(random.nextInt(6) == 0 ? " {so}" : "")
          .append(random.nextInt(4) == 0 ? "\n" : " ");
    }
    return text + "\n\n";
  }

  /** Loses some characters or a line, gains junk, or has a line moved. */
  private static String damaged(String text, Random random) {
    int at = random.nextInt(text.length());
    int kind = random.nextInt(4);
    if (kind < 2) {
      return kind == 0
          ? text.substring(0, at)
              + text.substring(Math.min(text.length(), at + 1 + random.nextInt(3)))
          : text.substring(0, at) + JUNK.get(random.nextInt(JUNK.size())) + text.substring(at);
    }
    List<String> lines = new ArrayList<>(Text.split(text, '\n'));
    String line = lines.remove(random.nextInt(lines.size()));
    if (kind == 3) {
      lines.add(random.nextInt(lines.size()), line);
    }
    return String.join("\n", lines);
  }

  /** The words that are moves, outside every tag and every comment that holds no other's start. */
  private static String[] movesIn(String text, Game<?> game) {
    List<String> moves = game.moves().stream().map(Move::toString).toList();
    return Stream.of(text.replaceAll("\\[[^\\[\\]\n]*]|\\{[^{}]*}", " ").split("\\s+"))
        .filter(moves::contains)
        .toArray(String[]::new);
  }
}
