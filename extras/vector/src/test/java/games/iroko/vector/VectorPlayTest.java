package games.iroko.vector;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.RandomRules;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import games.iroko.core.bulk.MoveLog;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VectorPlayTest {
  private static final VectorPlay PLAY = new VectorPlay();
  private static final long MANY = 1_000_000;

  /** The options of which a lane can play only the standard value. */
  private static final Set<String> FIXED =
      Set.of(
          "mode",
          "defence",
          "finish",
          "after-draw",
          "special-last",
          "whot-blocks",
          "star-suspends-two",
          "double-decking",
          "last-card",
          "semi-last-card",
          "reverse",
          "also-reverses",
          "hold-on-effect",
          "pick-three-defence");

  /** Each game as its length, its last position and the prints of its rounds. */
  private static List<String> inLanes(
      Game<?> game, Player<?> player, int openings, long seed, long from, long to) {
    List<String> games = new ArrayList<>();
    assertThat(VectorPlay.covers(game, player)).as("%s", game).isTrue();
    PLAY.play(
        game,
        player,
        openings,
        seed,
        from,
        to,
        (end, moves, prints) -> games.add(told(end, moves, prints)));
    return games.stream().sorted().toList();
  }

  private static String told(Simulator end, int moves, long[] prints) {
    return moves + " " + end + " " + end.ending() + Arrays.toString(prints);
  }

  private static void assertSameRandomGames(Game<?> game, long seed, long from, long to) {
    List<String> kernel = new ArrayList<>();
    game.start(Chance.seeded(0))
        .simulator()
        .playouts(seed, from, to, (end, moves) -> kernel.add(told(end, moves, MoveLog.NONE)));
    assertThat(inLanes(game, Player.random(), 0, seed, from, to))
        .as("%s", game)
        .hasSize((int) (to - from))
        .isEqualTo(kernel.stream().sorted().toList());
  }

  private static void assertSameHardGames(Game<?> game, int openings, long seed, int games) {
    Player<View> hard = Player.named(game, "hard");
    List<String> refereed = new ArrayList<>();
    Simulation.play(
        game,
        List.of(hard),
        Run.of(games, seed).withOpenings(openings),
        played -> {
          Simulator board = played.match().at(0).state().simulator();
          MoveLog log = new MoveLog(!game.usesChance());
          log.begin(board.round());
          for (Move move : played.match().moves()) {
            board.apply(move.id());
            log.add(move.id(), board.round());
          }
          refereed.add(told(board, played.length(), log.prints()));
        });
    assertThat(inLanes(game, hard, openings, seed, 0, games))
        .as("%s with %d openings", game, openings)
        .hasSize(games)
        .isEqualTo(refereed.stream().sorted().toList());
  }

  private static Whyo randomWhyo(Dice dice) {
    Whyo game;
    do {
      game =
          (Whyo)
              RandomRules.of(
                  WhyoRules.book(), option -> Math.min(option.max(), Byte.MAX_VALUE), dice);
    } while (!WhyoLanes.covers(game));
    return game;
  }

  @Property(seed = "1951", tries = 60)
  void randomWhyoIsTheKernelsUnderRandomRules(@ForAll long seed) {
    Dice dice = Dice.seeded(seed);
    assertSameRandomGames(randomWhyo(dice), seed, 5, 6 + dice.below(600));
  }

  @Property(seed = "1951", tries = 40)
  void soIsWhyoByHard(@ForAll long seed) {
    Dice dice = Dice.seeded(seed);
    assertSameHardGames(randomWhyo(dice), dice.below(12), seed, 1 + dice.below(400));
  }

  private static Whot randomWhot(Dice dice) {
    Whot drawn =
        (Whot) RandomRules.of(WhotRules.book(), option -> Math.min(option.max(), 40), dice);
    Settings settings = WhotRules.book().parse(drawn.toString());
    for (Option option : WhotRules.book().options()) {
      if (FIXED.contains(option.name())) {
        settings = settings.with(option, option.standard());
      }
    }
    return Whot.game(WhotRules.of(settings));
  }

  @Property(seed = "1951", tries = 120)
  void soIsRandomWhot(@ForAll long seed) {
    Dice dice = Dice.seeded(seed);
    assertSameRandomGames(randomWhot(dice), seed, 5, 6 + dice.below(300));
  }

  /** Enough games for void sowings, the limits, and the compiled code. */
  @ParameterizedTest
  @CsvSource({
    "whyo, 30000",
    "whyo murray rounds=3, 30000",
    "whyo passing-fours=owner quiet-limit=127, 30000",
    "whot, 5000",
    "whot players=4, 5000"
  })
  void longRunsAgreeToo(String rules, int games) {
    assertSameRandomGames(Games.parse(rules), 1, 0, games);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 4, 30, 1000})
  void hardAgreesHoweverLongTheOpenings(int openings) {
    assertSameHardGames(Whyo.game("whyo"), openings, 1, 1000);
  }

  @Test
  void aLongRunTakesTheLanesAndGivesTheRefereesTally() {
    Whyo game = Whyo.game("whyo");
    List<Player<View>> hard = List.of(Player.named(game, "hard"));
    AtomicBoolean begun = new AtomicBoolean();
    Tally fast =
        Simulation.play(
            game,
            hard,
            Run.of(MANY, 7)
                .withThreads(1)
                .withOpenings(2)
                .withProgress(games -> begun.set(true))
                .cancelledWhen(begun::get));
    Tally refereed = Simulation.play(game, hard, Run.of(fast.games(), 7).withOpenings(2));
    assertThat(fast.path()).isEqualTo(Bytes.bits() >= 256 ? PLAY.name() : "kernel");
    assertThat(refereed.path()).isEqualTo("kernel");
    assertThat(fast.lengths()).isEqualTo(refereed.lengths());
    assertThat(fast.scoreTotals()).isEqualTo(refereed.scoreTotals());
    assertThat(fast.warnings()).isNotEmpty().isEqualTo(refereed.warnings());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whyo relay=off",
        "whyo quiet-limit=128",
        "whot mode=points",
        "whot defence=mix",
        "whot last-card=on",
        "whot players=3 reverse=7",
        "whot players=3 also-reverses=picks",
        "whot hold-on-effect=free",
        "whot pick-three-defence=none"
      })
  void otherRulesAreLeftToTheKernel(String rules) {
    assertThat(PLAY.pays(Games.parse(rules), Player.random(), MANY * MANY)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "-XX:TieredStopAtLevel=1, false",
    "-XX:CompilationMode=quick-only, false",
    "-XX:-TieredCompilation, true"
  })
  void soIsAJavaWithNoOptimisingCompiler(String flag, boolean lanes) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                flag,
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Asker.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(process.inputReader().readLine()).isEqualTo("" + (lanes && Bytes.bits() >= 256));
  }

  static final class Asker {
    public static void main(String[] args) {
      System.out.println(new VectorPlay().pays(Whyo.game("whyo"), Player.random(), MANY));
    }
  }

  @Test
  void soAreShortRunsAndOtherPlayers() {
    Whyo whyo = Whyo.game("whyo");
    Whot whot = Whot.game("whot");
    assertThat(PLAY.pays(whyo, Player.random(), MANY)).isEqualTo(Bytes.bits() >= 256);
    assertThat(PLAY.pays(whot, Player.random(), MANY)).isEqualTo(Bytes.bits() >= 256);
    assertThat(PLAY.pays(whyo, Player.random(), MANY / 10)).isFalse();
    assertThat(PLAY.pays(whyo, Player.random("hard"), MANY)).isFalse();
    assertThat(PLAY.pays(whyo, Player.named(whyo, "medium"), MANY)).isFalse();
    assertThat(PLAY.pays(whot, Player.named(whot, "hard"), 2 * MANY)).isFalse();
    assertThat(PLAY.pays(whot, Player.named(whot, "strong"), 2 * MANY)).isFalse();
  }
}
