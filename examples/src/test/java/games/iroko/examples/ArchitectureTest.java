package games.iroko.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import games.iroko.core.State;
import games.iroko.core.record.Match;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.whot.WhotState;
import games.iroko.whyo.WhyoState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final Path ROOT = Path.of(System.getProperty("iroko.root"));

  /** The modules that run on Android and in a browser. */
  private static final List<String> ENGINE =
      List.of("engine-core", "engine-play", "engine-whyo", "engine-whot");

  private static final List<String> EXTRAS =
      List.of("extras/host", "extras/lab", "extras/solver", "extras/vector");

  /** The pom has Maven build each of them first, and the Spark job only under its profile. */
  private static final List<String> USERS =
      Boolean.getBoolean("iroko.spark")
          ? List.of("apps/cli", "apps/js", "apps/spark", "benchmarks", "examples")
          : List.of("apps/cli", "apps/js", "benchmarks", "examples");

  private static final JavaClasses ALL =
      classesOf(Stream.of(ENGINE, EXTRAS, USERS).flatMap(List::stream).toList());

  private static JavaClasses classesOf(List<String> modules) {
    List<Path> folders =
        modules.stream().map(module -> ROOT.resolve(module + "/target/classes")).toList();
    assertThat(folders)
        .allSatisfy(folder -> assertThat(folder).isDirectoryRecursivelyContaining("glob:**.class"));
    return new ClassFileImporter().importPaths(folders);
  }

  @Test
  void aModuleWithoutClassesPassesNoRule() {
    assertThatThrownBy(() -> classesOf(List.of("engine-core", "docs")))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void theEngineNeedsOnlyTheJdk() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("games.iroko..", "java..", "javax.crypto..", "org.jspecify..")
        .check(classesOf(ENGINE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"games.iroko.whyo", "games.iroko.whot"})
  void theRulesOfAGameImportCoreAlone(String rules) {
    classes()
        .that()
        .resideInAnyPackage(rules, rules + ".internal")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            rules,
            rules + ".internal",
            "games.iroko.core",
            "games.iroko.core.spi",
            "java..",
            "org.jspecify..")
        .check(ALL);
  }

  @Test
  void theBrowserDoesNotReachTheSolver() {
    noClasses()
        .that()
        .resideInAPackage("games.iroko.js..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("games.iroko.solver..")
        .check(ALL);
  }

  @Test
  void appsUseOnlyThePublicApi() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("games.iroko..internal", "games.iroko.core.bulk")
        .check(classesOf(USERS));
    noClasses()
        .that()
        .resideOutsideOfPackage("games.iroko.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("games.iroko.core.files")
        .check(classesOf(USERS));
  }

  @Test
  void theHostNamesNoGameAndHasNoSocketThreadOrClock() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "games\\.iroko\\.wh.*|java\\.(net|nio\\.channels|util\\.concurrent)\\..*"
                + "|java\\.(lang\\.(Thread|System)|time\\.Clock|util\\.Timer)")
        .orShould()
        .callMethod(Instant.class, "now")
        .check(classesOf(List.of("extras/host")));
  }

  @Test
  void aGamesOwnPlayersAreReachedOnlyByName() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..ai")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("games.iroko.*.ai")
        .check(ALL);
  }

  @Test
  void onlyLabAndHostLogAndOnlyOneClassUsesCryptography() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.slf4j..")
        .check(classesOf(List.of("extras/solver", "extras/vector")));
    noClasses()
        .that()
        .doNotHaveSimpleName("KeyedChance")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javax.crypto..")
        .check(classesOf(ENGINE));
  }

  /**
   * {@code Game.Provider} names spi's rule book and settings, and spi builds on the root package.
   */
  @Test
  void theOnlyCycleIsBetweenTheTwoPackagesOfCore() {
    slices()
        .matching("games.iroko.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            JavaClass.Predicates.resideInAPackage("games.iroko.core"),
            JavaClass.Predicates.resideInAPackage("games.iroko.core.spi"))
        .check(ALL);
  }

  @Test
  void coreHasThesePublicTypesAndNoMore() {
    assertThat(classesOf(List.of("engine-core")))
        .filteredOn(ArchitectureTest::isExported)
        .extracting(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder(
            """
            BadInputException Chance Dice Event Game Provider Games IllegalMoveException Leave
            Message Move Outcome Simulator State View Violation General
            Bits CheckReturnValue Checks Data DataWriter Entries EventFrame Fields HiddenGame Position Luck
            Source Memory Source OpenGame Board Option Pen RuleBook Services Settings Snapshot Text ViewText"""
                .split("\\s+"));
  }

  private static boolean isExported(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
  }

  @Test
  void aChangedCopyCannotBeDroppedInSilence() {
    methods()
        .that()
        .areDeclaredInClassesThat()
        .belongToAnyOf(Match.class, State.class, WhotState.class, WhyoState.class)
        .and()
        .arePublic()
        .and()
        .haveNameMatching("play|leave|forfeit|undo|at|with.*")
        .and()
        .doNotHaveModifier(JavaModifier.BRIDGE)
        .should()
        .beAnnotatedWith(CheckReturnValue.class)
        .check(ALL);
  }

  @Test
  void noEngineFileButTheRulesIsOver400Lines() throws IOException {
    for (String module : Stream.concat(ENGINE.stream(), EXTRAS.stream()).toList()) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main/java"))) {
        for (Path file :
            files.filter(each -> each.toString().matches(".*(?<!Rules)\\.java")).toList()) {
          assertThat(Files.readAllLines(file).size()).as("%s", file).isLessThanOrEqualTo(400);
        }
      }
    }
  }

  @Test
  void theEngineHasNoRecordClassForAndroidToRefuse() {
    noClasses().should().beRecords().check(classesOf(ENGINE));
  }

  @Test
  void theRootPackageStaysSmall() {
    assertThat(ALL.getPackage("games.iroko.core").getClasses())
        .filteredOn(
            type ->
                type.isTopLevelClass()
                    && !type.isArray()
                    && type.getModifiers().contains(JavaModifier.PUBLIC))
        .hasSizeBetween(10, 15);
  }
}
