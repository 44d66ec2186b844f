package games.iroko.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final Path ROOT = Path.of(System.getProperty("iroko.root"));

  /** The Spark job is among them if it was built. */
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .importPaths(
              Stream.of(
                      "engine-core",
                      "engine-whyo",
                      "engine-whot",
                      "solver",
                      "vector",
                      "apps/cli",
                      "apps/web",
                      "apps/spark",
                      "benchmarks",
                      "examples")
                  .map(module -> ROOT.resolve(module + "/target/classes"))
                  .filter(Files::exists)
                  .toList());

  private static final String[] ENGINE = {
    "games.iroko.core..", "games.iroko.whyo..", "games.iroko.whot.."
  };

  @ParameterizedTest
  @ValueSource(strings = {"core", "whyo", "whot"})
  void anEngineModuleDependsOnlyOnItselfAndCore(String module) {
    classes()
        .that()
        .resideInAPackage("games.iroko." + module + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "games.iroko." + module + "..",
            "games.iroko.core..",
            "java..",
            "javax.crypto..",
            "org.slf4j..",
            "org.jspecify..")
        .check(ALL);
  }

  @Test
  void theBrowserDoesNotReachTheSolver() {
    noClasses()
        .that()
        .resideInAPackage("games.iroko.web..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("games.iroko.solver..")
        .allowEmptyShould(true)
        .check(ALL);
  }

  @Test
  void onlyCoreUsesItsInternals() {
    noClasses()
        .that()
        .resideOutsideOfPackage("games.iroko.core..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("games.iroko.core.internal", "games.iroko.core.base")
        .check(ALL);
    noClasses()
        .that()
        .resideOutsideOfPackages("games.iroko.core..", "games.iroko.vector")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("games.iroko.core.bulk")
        .check(ALL);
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
  void loggingAndCryptographyStayOutOfTheBrowsersReach() {
    noClasses()
        .that()
        .resideInAnyPackage(ENGINE)
        .and()
        .resideOutsideOfPackage("..arena")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.slf4j..", "..arena")
        .check(ALL);
    noClasses()
        .that()
        .doNotHaveSimpleName("KeyedChance")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javax.crypto..")
        .check(ALL);
  }

  /** Release 0.1.0 promised {@code Game.Provider} and {@code Games.ruleBooks}, which name spi. */
  @Test
  void noPackagesFormACycleButForTwoReleasedSignatures() {
    slices()
        .matching("games.iroko.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            JavaClass.Predicates.belongTo(
                JavaClass.Predicates.equivalentTo(Games.class)
                    .or(JavaClass.Predicates.equivalentTo(Game.Provider.class))),
            JavaClass.Predicates.belongToAnyOf(RuleBook.class, Settings.class))
        .check(ALL);
  }

  @Test
  void noEngineFileButTheRulesIsOver400Lines() throws IOException {
    for (String module : List.of("engine-core", "engine-whyo", "engine-whot", "solver", "vector")) {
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
    noClasses()
        .that()
        .resideInAnyPackage("games.iroko.core..", "games.iroko.whyo..", "games.iroko.whot..")
        .should()
        .beRecords()
        .check(ALL);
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
