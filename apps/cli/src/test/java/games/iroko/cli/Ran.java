package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a command did. */
record Ran(int status, String out, String err) {
  /** Arguments are split at spaces, and a + in one stands for a space. */
  static Ran iroko(String command) {
    return typing("", command);
  }

  static Ran typing(String input, String command) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Iroko.run(
            arguments(command),
            new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
            out,
            err);
    return new Ran(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  /** The command as a process of its own, not yet started. */
  static ProcessBuilder process(String command) {
    List<String> words =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Iroko.class.getName()));
    words.addAll(List.of(arguments(command)));
    return new ProcessBuilder(words);
  }

  static String[] arguments(String command) {
    return Stream.of(command.split(" "))
        .filter(word -> !word.isEmpty())
        .map(word -> word.replace('+', ' '))
        .toArray(String[]::new);
  }

  /** The JSON of a command that must succeed, without the figures that are timed. */
  static JsonObject json(String command) {
    Ran ran = iroko(command + " --json");
    assertThat(ran.status).as(ran.err).isZero();
    return JsonParser.parseString(
            ran.out.replaceAll("(\"(seconds|movesPerSecond|secondsPerMove)\":)[-.E\\d]+", "$10"))
        .getAsJsonObject();
  }
}
