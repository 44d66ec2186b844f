package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.whot.WhotRules;
import games.iroko.whyo.WhyoRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's prose agrees with the project. */
class PagesTest {
  @ParameterizedTest
  @MethodSource("games.iroko.examples.Manual#pages")
  void everyLinkLeadsSomewhere(String page) throws IOException {
    Path file = Manual.ROOT.resolve(page);
    Pattern.compile("]\\((?!http)([^)#]+)")
        .matcher(Manual.read(page))
        .results()
        .forEach(link -> assertThat(file.resolveSibling(link.group(1))).exists());
  }

  @ParameterizedTest
  @ValueSource(strings = {"whyo", "whot"})
  void theRulesPagesListEveryOptionAndPreset(String game) throws IOException {
    RuleBook book = game.equals("whyo") ? WhyoRules.book() : WhotRules.book();
    assertThat(Manual.read("docs/" + game + ".md"))
        .contains(
            Stream.concat(
                    book.options().stream().map(Option::name), book.presets().keySet().stream())
                .map(name -> "`" + name + "`")
                .toList());
  }
}
