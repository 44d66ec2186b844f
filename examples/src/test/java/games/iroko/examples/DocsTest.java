package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Games;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles or runs every example in the README and docs/, and fails on one that it cannot. */
class DocsTest {
  /** Only these pages may have a {@code text} block, which is a drawing and so cannot run. */
  private static final Set<String> WITH_DIAGRAMS = Set.of("docs/architecture.md", "docs/whyo.md");

  private static final String IMPORTS =
      Stream.of(
              "core",
              "core.agent",
              "core.arena",
              "core.coach",
              "core.learn",
              "core.record",
              "core.search",
              "core.spi",
              "host",
              "solver",
              "whyo",
              "whot")
          .map(name -> "import games.iroko." + name + ".*;")
          .collect(Collectors.joining("", "import java.time.*; import java.util.*;", "\n"));

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("games.iroko.examples.Manual#pages")
  void everyExampleWorks(String page) throws Exception {
    Path list = Files.createDirectories(Manual.ROOT.resolve("target/left-to-ci"));
    Files.write(list.resolve(Path.of(page).getFileName()), check(page, Manual.read(page)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "```sh\nmake test\n```",
        "```sh\n./iroko rules whyo  # or: rules chess\n```",
        "```sh\n./iroko rules whyo | head\n```",
        "```sh\n./iroko web --no-such-flag\n```",
        "```sh\njava games.iroko.examples.Missing\n```",
        "```sh\nspark-submit job.jar\n```",
        "- A list\n  ~~~sh\n  make test\n  ~~~",
        "```sh\n./iroko rules whyo",
        "```\n./iroko rules whyo\n```",
        "```text\n./iroko rules whyo\n```",
        "```c++\nreturn 0;\n```"
      })
  void anExampleThatNothingRunsFails(String markdown) {
    assertThatThrownBy(() -> check("docs/new.md", markdown)).isInstanceOf(AssertionError.class);
  }

  @Test
  void whatMavenCannotRunIsLeftToCi() throws Exception {
    assertThat(check("docs/new.md", "```sh\nmvn site  # all\npython x.py\n```\n```python\nx\n```"))
        .containsExactly("mvn site", "python x.py", "pytest apps/python");
  }

  /** Gives the commands that are left to CI. */
  private List<String> check(String page, String markdown) throws Exception {
    ShellExamples shell = new ShellExamples(page, folder);
    for (Manual.Block block : Manual.blocks(markdown)) {
      String text = block.text();
      switch (block.language()) {
        case "java" -> java(text);
        case "sh" -> {
          boolean needsRealShell =
              page.equals("docs/opponents.md") && text.contains(NetworkTest.BUILD);
          for (String line : needsRealShell ? List.<String>of() : text.lines().toList()) {
            shell.run(line);
          }
        }
        case "python" -> shell.leaveToCi("pytest apps/python");
        case "typescript" -> assertThat(isQuoted(text, "examples/online", ".ts")).isTrue();
        case "ts", "html" -> {
          assertThat(Manual.read("apps/js/test/package.test.ts")).contains('"' + page + '"');
          shell.leaveToCi("npm --prefix apps/js/test test");
        }
        case "js" -> {
          assertThat(Manual.read("apps/js/test/engines.test.ts")).contains(page, "```js");
          shell.leaveToCi("npm --prefix apps/js/test test");
        }
        case "pgn" -> assertThat(Match.fromRecord(text).moves()).isNotEmpty();
        case "view" -> assertThat(Games.parseView(text)).hasToString(text.strip());
        case "xml" ->
            assertThat(List.of(".ci/consumer/pom.xml", "examples/online/pom.xml"))
                .anySatisfy(pom -> assertThat(squeeze(Manual.read(pom))).contains(squeeze(text)));
        case "gradle" -> assertThat(Manual.read(".ci/consumer/build.gradle")).contains(text);
        case "text" -> assertThat(page).as("a page with a diagram").isIn(WITH_DIAGRAMS);
        default -> throw new AssertionError(page + ": nothing runs " + block);
      }
    }
    return shell.leftToCi();
  }

  private static String squeeze(String text) {
    return text.replaceAll("\\s+", "");
  }

  private static boolean isQuoted(String code, String folder, String ending) throws IOException {
    for (Path source : Manual.filesUnder(folder, ending)) {
      if (squeeze(Files.readString(source)).contains(squeeze(code))) {
        return true;
      }
    }
    return false;
  }

  /** A block is either quoted from this module, or statements that run as they stand. */
  private void java(String code) throws Exception {
    if (isQuoted(code, "examples", ".java")) {
      return;
    }
    String imports = code.startsWith("import ") ? code.substring(0, code.indexOf("\n\n")) : IMPORTS;
    Path source =
        Files.writeString(
            folder.resolve("Snippet.java"),
            imports
                + "public class Snippet { public static void run() {\n"
                + code.replaceAll("(?m)^import .*", "")
                + "}}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .as(code)
        .isZero();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader.loadClass("Snippet").getMethod("run").invoke(null);
    }
  }
}
