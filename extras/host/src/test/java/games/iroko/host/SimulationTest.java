package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.host.Parlour.Client;
import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The proof and the figures of docs/messages.md. {@code -Diroko.full=true} runs them at full size.
 */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class SimulationTest {
  private static final boolean FULL = Boolean.getBoolean("iroko.full");
  private static final String KNOCK_OUT = "whot quick players=4 mode=knock-out";

  private static void report(String format, Object... values) {
    if (FULL) {
      System.out.printf(format + "%n", values);
    }
  }

  @Test
  void everyGameEndsWithTheSameViewsNoLeakAndAVerifiedDeal() {
    Map<String, Long> tally = new ConcurrentSkipListMap<>();
    int tables = Integer.getInteger("iroko.tables", FULL ? 10_000 : 60);
    IntStream.range(0, tables).parallel().forEach(seed -> storm(seed, tally));
    report("%,d tables: %s", tables, tally);
    assertThat(tally)
        .containsKeys("drops", "repeats", "restarts", "stand-ins", "verified")
        .containsKeys(
            "second devices", "wanderers", "clock steps", "resumes", "verified-after-retries")
        .hasEntrySatisfying("went back", times -> assertThat(times).isPositive())
        .containsKeys("refused stale", "refused too-late", "refused out-of-turn");
  }

  private static void storm(int seed, Map<String, Long> tally) {
    try {
      new Storm(seed, tally).run();
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError("the table of seed " + seed, e);
    }
  }

  @Test
  void theCheckForLeaksSeesOne() {
    Match<?> match = Match.start(Games.parse("whot"), Chance.seeded(1));
    List<Update<?>> ofAnotherSeat = List.of(Update.latest(match, 1));
    assertThatThrownBy(() -> Secrets.checkUpdates(ofAnotherSeat, 0, List.of(match)))
        .hasMessageContaining("a secret");
    String key = "{\"type\":\"table\",\"key\":\"" + "0".repeat(64) + "\"}";
    assertThatThrownBy(() -> Secrets.checkLetter(key, 0, false)).hasMessageContaining("a secret");
  }

  /** Four humans play as {@code hard} does. The save before the last move goes to the list. */
  private static Parlour played(String rules, long seed, List<String> beforeLastMove) {
    Parlour parlour = new Parlour(Parlour.terms(rules), seed);
    List<Client> humans = parlour.seat(4);
    Agent<View> hard = Player.named(Games.parse(rules), "hard").newAgent();
    String saved = "";
    while (!parlour.table.isOver()) {
      saved = parlour.saved;
      Client mover = humans.get(humans.get(0).view().turn());
      Turn<View> turn = Turn.of(mover.view(), List.of(), Dice.seeded(seed));
      mover.send(mover.guest.move(hard.decide(turn).move().toString()));
    }
    beforeLastMove.add(saved);
    return parlour;
  }

  @ParameterizedTest
  @ValueSource(strings = {"whot players=4", KNOCK_OUT})
  void aSeatOfFourIsSentUnder30KilobytesInAnAverageGame(String rules) {
    IntSummaryStatistics lean = new IntSummaryStatistics();
    IntSummaryStatistics plain = new IntSummaryStatistics();
    IntSummaryStatistics moves = new IntSummaryStatistics();
    int over = 0;
    for (int seed = 0; seed < (FULL ? 200 : 5); seed++) {
      Parlour parlour = played(rules, seed, new ArrayList<>());
      Match<?> match = parlour.table.result().orElseThrow();
      int bytes = String.join("", parlour.clients.get("c0").got).length();
      lean.accept(bytes);
      over += bytes > 30_000 ? 1 : 0;
      plain.accept(
          match.updatesSince(0, -1).stream()
              .mapToInt(each -> Wire.write(each.data()).length())
              .sum());
      moves.accept(match.length());
    }
    report(
        "%s: moves %s%n  lean bytes %s, %d over 30 KB%n  plain bytes %s",
        rules, moves, lean, over, plain);
    assertThat(lean.getAverage()).isLessThan(30_000);
  }

  @Test
  void anIdleTableTakesUnder20KilobytesHoweverManyThereAre() {
    List<String> saves = new ArrayList<>();
    for (int seed = 0; seed < (FULL ? 100 : 5); seed++) {
      played(KNOCK_OUT, seed, saves);
    }
    for (int tables : FULL ? List.of(1_000, 10_000) : List.of(400)) {
      long bytes = bytesEach(saves, tables);
      report("bytes for each of %,d idle tables: %,d", tables, bytes);
      assertThat(bytes).isBetween(1_000L, 20_000L);
    }
  }

  /** Each table is a move from its end, was restored from text, and has four connections. */
  private static long bytesEach(List<String> saves, int count) {
    List<Integer> lastUpdates =
        saves.stream().map(save -> TableText.read(save, Games::parse, false).lastUpdate()).toList();
    List<OnlineTable> tables = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      OnlineTable table = OnlineTable.fromText(saves.get(i % saves.size()));
      int seen = lastUpdates.get(i % saves.size());
      for (int seat = 0; seat < 4; seat++) {
        String join = Wire.write(Map.of("type", "join", "token", table.token(seat), "seen", seen));
        assertThat(table.receive(i + "-" + seat, join, Instant.EPOCH).letters()).hasSize(seat + 1);
      }
      tables.add(table);
    }
    long with = heap();
    tables.clear();
    return (with - heap()) / count;
  }

  /** The serial collector leaves some dead objects in place in three collections of four. */
  private static long heap() {
    long least = Long.MAX_VALUE;
    for (int collection = 0; collection < 4; collection++) {
      System.gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }

  /** Feeds recorded messages to new tables, so that only the host's own work is timed. */
  @Test
  @EnabledIfSystemProperty(named = "iroko.full", matches = "true")
  void everyRecordedGamePlaysAgainAndIsTimed() {
    List<Parlour> parlours = new ArrayList<>();
    for (int seed = 0; seed < 200; seed++) {
      parlours.add(played(KNOCK_OUT, seed, new ArrayList<>()));
    }
    Terms terms = Parlour.terms(KNOCK_OUT);
    for (int round = 0; round < 6; round++) {
      boolean saves = round % 2 == 1;
      long moves = 0;
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      for (int seed = 0; seed < parlours.size(); seed++) {
        OnlineTable table = OnlineTable.open(terms, new SplittableRandom(seed).split());
        for (Orders.Letter sent : parlours.get(seed).sent) {
          if (table.receive(sent.connection(), sent.text(), Instant.EPOCH).mustSave() && saves) {
            assertThat(table.toText()).isNotEmpty();
          }
        }
        moves += table.result().orElseThrow().length();
      }
      long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
      report("moves a second%s: %,d", saves ? ", with toText" : "", moves * 1_000_000_000 / nanos);
    }
  }
}
