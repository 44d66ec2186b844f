package games.iroko.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages under docs/. */
final class Manual {
  static final Path ROOT = Path.of(System.getProperty("iroko.root"));

  private static final Pattern FENCE = Pattern.compile("([ >]*)(`{3,}|~{3,})(.*)");

  /** A fenced block. */
  record Block(String language, String text) {}

  private Manual() {}

  /** Their paths from the root. */
  static Stream<String> pages() throws IOException {
    return Stream.concat(
        Stream.of("README.md"),
        filesUnder("docs", ".md").stream().map(page -> ROOT.relativize(page).toString()));
  }

  static String read(String file) throws IOException {
    return Files.readString(ROOT.resolve(file));
  }

  static List<Path> filesUnder(String top, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(top))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  /** Every block, also in a list or a quotation. */
  static List<Block> blocks(String markdown) {
    List<Block> blocks = new ArrayList<>();
    for (Iterator<String> lines = markdown.lines().iterator(); lines.hasNext(); ) {
      Matcher fence = FENCE.matcher(lines.next());
      if (fence.matches()) {
        blocks.add(new Block(fence.group(3), textUpTo(fence.group(1), fence.group(2), lines)));
      }
    }
    return blocks;
  }

  private static String textUpTo(String margin, String fence, Iterator<String> lines) {
    StringBuilder text = new StringBuilder();
    while (lines.hasNext()) {
      String line = lines.next();
      if (line.equals(margin + fence)) {
        return text.toString();
      }
      text.append(line.substring(Math.min(margin.length(), line.length()))).append('\n');
    }
    throw new AssertionError("a block is never closed:\n" + text);
  }
}
