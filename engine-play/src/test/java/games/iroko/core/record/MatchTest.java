package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.files.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
  private static final Game<?> GAME = Games.parse("pebbles seats=3");
  private static final Match<?> START = Match.start(GAME, Chance.seeded(-7));
  private static final Match<?> MATCH = START.play(0, "take-1").play(1, GAME.parseMove("take-2"));

  @Test
  void undoAndEarlierStatesLeaveTheMatchAsItIs() {
    assertThat(MATCH.undo())
        .isEqualTo(MATCH.at(1))
        .hasSameHashCodeAs(MATCH.at(1))
        .isNotEqualTo(MATCH);
    assertThat(MATCH.at(0)).isEqualTo(START);
    assertThat(MATCH.state()).hasToString("left=7 next=2");
    assertThat(MATCH)
        .hasToString("pebbles seats=3 after 2 moves")
        .isNotEqualTo(START.play(0, "take-2").play(1, "take-1"))
        .isNotEqualTo(MATCH.withTag("A", ""));
    assertRefused(START::undo, "no move to take back");
    assertRefused(() -> MATCH.at(3), "from 0 to 2");
  }

  @Test
  void outOfTurnIsReportedBeforeTheMoveIsLookedAt() {
    assertRefused(() -> MATCH.play(0, "nonsense"), "it is not your turn");
    assertRefused(
        () -> MATCH.play(View.SPECTATOR, GAME.parseMove("take-1")), "it is not your turn");
    assertRefused(() -> MATCH.forfeit(0).play(2, "nonsense"), "the game is over");
    assertRefused(() -> MATCH.play(3, "take-1"), "a seat must be");
  }

  @Test
  void aForfeitIsNoMove() {
    Match<?> ended = MATCH.forfeit(0);
    assertThat(ended.moves()).isEqualTo(MATCH.moves());
    assertThat(ended.state().outcome()).hasToString("ranks=3,1,1 scores=0,0,0 reason=forfeit");
    assertThat(ended.state().outcome().winner()).isEmpty();
    assertThat(ended.state().outcome().isCutShort()).isFalse();
    assertThat(ended.state().outcome()).isNotEqualTo(MATCH.forfeit(1).state().outcome());
    assertThat(ended.events(1))
        .map(Event::toString)
        .containsExactly(
            "move seat=0 move=take-1", "move seat=1 move=take-2", "forfeit seat=0", "end");
    assertThat(ended.undo()).isEqualTo(MATCH).isNotEqualTo(ended);
    assertThat(Match.fromRecord(ended.toRecord())).isEqualTo(ended);
    assertThat(MATCH.lastEvents(0)).map(Event::toString).containsExactly("move seat=1 move=take-2");
    assertThat(START.lastEvents(0)).isEmpty();
    assertRefused(() -> START.events(3), "a seat must be");
    assertRefused(() -> ended.lastEvents(3), "a seat must be");
  }

  @Test
  void aRecordLooksLikePgn() {
    Match<?> match =
        Match.start(Games.parse("pebbles heap=12"), "next=1", Chance.seeded(-7))
            .withTag("site", "x")
            .withTag("Site", "Oron");
    while (!match.state().isOver()) {
      match = match.play(match.state().legalMoves().get(0));
    }
    assertThat(match.toRecord())
        .isEqualTo(
            """
        [Format "1"]
        [EndMark "*"]
        [Rules "pebbles heap=12"]
        [Seed "-7"]
        [Position "left=12 next=1"]
        [Result "1,2"]
        [Site "Oron"]

        take-1 take-1 take-1 take-1 take-1 take-1 take-1 take-1 take-1 take-1 take-1
        take-1 *

        """);
    assertThat(Match.fromRecord(match.toRecord())).isEqualTo(match);
  }

  @Property(seed = "1", tries = 300)
  void tagValuesRoundTripWhateverTheyHold(@ForAll String any) {
    String value = " \"] \\u0041 \u201d]\r\n\\" + any + "\uD800\\";
    assertThat(Match.fromRecord(MATCH.withTag("Note", value).toRecord()).tags())
        .containsExactly(entry("Note", value));
  }

  @Test
  void aTagThatCouldNotBeReadBackIsRefused() {
    assertRefused(() -> MATCH.withTag("seed", "1"), "cannot name a tag");
    assertRefused(() -> MATCH.withTag("two words", "1"), "cannot name a tag");
    assertRefused(() -> MATCH.withTag("", "1"), "the length of a tag's name");
    assertRefused(() -> MATCH.withTag("Note", "x".repeat(100_001)), "the length of a tag's value");
    Match<?> full =
        IntStream.range(0, 250)
            .boxed()
            .<Match<?>>reduce(MATCH, (match, n) -> match.withTag("T" + n, ""), (a, b) -> b);
    assertThat(Match.fromRecord(full.toRecord())).isEqualTo(full);
    assertRefused(() -> full.withTag("More", ""), "own tags");
  }

  @Test
  void aKeyIsPlainDataUntilTheRecordIsReplayed() {
    Chance chance = Chance.secure();
    GameRecord record = RecordReader.of("save", Match.start(GAME, chance).toRecord()).only();
    assertThat(record.tag("key")).isEqualTo(chance.key());
    assertThat(record.replay().chance()).isEqualTo(chance);
    assertRefused(record::replaySeeded, "save:4: this game was dealt with a secret Key");
    assertThat(RecordReader.of("save", MATCH.toRecord()).only().replaySeeded()).isEqualTo(MATCH);
  }

  @Test
  void aFileIsWrittenWholeOrNotAtAll(@TempDir Path folder) throws IOException {
    Path path = folder.resolve("game.txt");
    MATCH.save(path);
    try (WholeFile abandoned = WholeFile.create(path)) {
      abandoned.write("x".repeat(100_000));
    }
    try (RecordReader reader = RecordReader.open(path)) {
      assertThat(reader.only().replay()).isEqualTo(MATCH);
    }
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactly(path);
    }
    assertThatThrownBy(() -> MATCH.save(folder.resolve("no/game.txt")))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageEndingWith("game.txt: no such file or folder");
    assertThatThrownBy(() -> MATCH.save(folder)).hasMessageStartingWith("cannot write " + folder);
    assertThatThrownBy(() -> RecordReader.open(folder.resolve("none")))
        .hasMessageStartingWith("cannot read");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void savingOverAFileKeepsItsLinkAndPermissions(@TempDir Path folder) throws IOException {
    Path secret =
        Files.createFile(
            folder.resolve("secret"),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    MATCH.save(Files.createSymbolicLink(folder.resolve("link"), secret));
    assertThat(secret).hasContent(MATCH.toRecord());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secret)))
        .isEqualTo("rw-------");
  }

  @Test
  void aTypedRecordKeepsItsOwnRules() {
    assertThat(Match.fromRecord(MATCH.toRecord(), text -> GAME)).isEqualTo(MATCH);
    assertRefused(
        () -> Match.fromRecord("[Rules \"pebbles\"]", text -> GAME),
        "record:1: the record's rules are 'pebbles', not 'pebbles seats=3'");
  }

  @Test
  void aSeatMayOfferAMoveButNotALeave() {
    Match<?> next = MATCH.play(2, GAME.parseMove("take-3"));
    assertThat(next.lastEvents(0, Event.class))
        .map(Event::toString)
        .containsExactly("move seat=2 move=take-3");
    assertThat(next).doesNotHaveSameHashCodeAs(MATCH);
    assertRefused(
        () -> MATCH.play(2, Leave.of(2)), "'leave-2' is not legal: the rules do not allow it here");
  }

  @Test
  void aForfeitBeforeAnyMoveCanBeTakenBack() {
    assertThat(START.forfeit(0).undo()).isEqualTo(START);
  }

  @Test
  void theRandomPlayerIsAskedWithTheDocumentedDice() {
    Match<?> match = Match.start(Games.parse("pebbles heap=100"), Chance.seeded(0));
    for (int n = 0; n < 20; n++) {
      Move move = match.ask(Player.random().newAgent(), 42).move();
      assertThat(move.id()).isEqualTo(Chance.pick(Chance.mix(~42L, n), 3));
      match = match.play(move);
    }
  }

  @Test
  void aLineOfMovesHoldsEightyCharacters() {
    String fits = "x".repeat(64);
    Match<?> one = START.play(0, "take-1");
    assertThat(one.withComment(fits).play(1, "take-2").toRecord())
        .endsWith("\ntake-1 {" + fits + "} take-2\n*\n\n");
    assertThat(one.withComment(fits + "x").play(1, "take-2").toRecord())
        .endsWith("\ntake-1 {" + fits + "x}\ntake-2 *\n\n");
  }

  @Test
  void replayingARecordDoesNotChangeItsWarnings() {
    GameRecord record = RecordReader.of("save", "[Rules \"pebbles\"]\ntake-1 1-0").only();
    List<String> before = record.warnings();
    assertThat(record.replay().length()).isOne();
    assertThat(record.warnings()).hasSize(1).isEqualTo(before);
  }

  @Test
  void aMatchIsAValueWithTypedEventsAndTagsInAnyCase() {
    Match<?> start = Match.start(Games.parse("pebbles"), Chance.seeded(0));
    Match<?> one = start.play(0, "take-1");
    assertValue(one, start.play(0, "take-1"), start, start.play(0, "take-2"));
    assertThat(List.of(start, one)).hasToString("[pebbles after 0 moves, pebbles after 1 move]");
    assertThat(one.lastEvents(0, Event.class)).hasToString("[move seat=0 move=take-1]");
    assertThat(one.withTag("A", "1").withTag("B", "2").tag("b")).contains("2");
    assertThat(one.leave(0)).isEqualTo(one.forfeit(0));
  }

  @Test
  void withNoSeedAnAgentsDiceDifferFromDealToDealAndFromMoveToMove() {
    Set<Integer> rolls = new HashSet<>();
    Agent<View> roller =
        turn -> {
          rolls.add(turn.dice().below(Integer.MAX_VALUE));
          return Decision.of(turn.view().legalMoves().get(0));
        };
    for (long seed : List.of(1L, 2L, 1L)) {
      Match<?> match = Match.start(new Talk("a", "win"), Chance.seeded(seed));
      for (int move = 0; move < 4; move++) {
        match = match.play(match.ask(roller).move());
      }
    }
    assertThat(rolls).hasSize(8);
  }
}
