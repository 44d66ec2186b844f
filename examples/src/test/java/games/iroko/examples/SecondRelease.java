package games.iroko.examples;

import static games.iroko.examples.Release.finish;
import static games.iroko.examples.Release.from;
import static games.iroko.examples.Release.play;
import static games.iroko.examples.Release.seeded;

import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The games and runs of the fixtures of 0.2.0. It uses only the API of that release. */
final class SecondRelease {
  /** Each was run with {@code --checkpoint} and {@code --csv}, into files of its name. */
  static final Map<String, String> RUNS =
      Release.table(
          """
          simulate-whot   simulate whot players=3 reshuffles=1 --agents random,medium,strong --games 12 --seed 5
          arena-whot      arena whot quick players=4 --agents easy,hard --games 12
          arena-whyo      arena whyo --agents medium,strong --games 12 --seed 6
          arena-expert    arena whyo rounds=1 --agents hard,expert:positions=2000 --games 8 --seed 7
          """);

  private SecondRelease() {}

  /** Writes the fixtures into the folder given. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    Release.write(folder, games());
    Path runs = Files.createDirectories(folder.resolve("runs"));
    RUNS.forEach(
        (name, run) ->
            Shell.iroko(run + " --checkpoint " + name + ".txt --csv " + name + ".csv", runs));
  }

  /** Plays every game afresh. */
  static Map<String, Match<?>> games() {
    String[] table = {"strong", "medium", "hard", "easy"};
    Map<String, Match<?>> games = new TreeMap<>();
    games.put(
        "whot-play-on",
        finish(seeded("whot quick players=4 mode=play-on after-draw=play", 1), table));
    games.put(
        "whot-knock-out",
        finish(seeded("whot hand=3 players=3 mode=knock-out opening=command", 2), table));
    games.put(
        "whot-points",
        finish(
            seeded(
                "whot hand=3 mode=points target=30 semi-last-card=on special-last=barred pick-two-cards=1",
                3),
            table));
    games.put(
        "whot-small",
        finish(seeded("whot shapes=2 highest=5 whots=1 hand=2 opening=plain", 4), "random"));
    games.put(
        "whot-leaver",
        finish(
            play(seeded("whot quick players=3", 5), 7, table).leave(1).withComment("timed out"),
            table));
    games.put(
        "whot-scripted",
        play(
            from("whot after-draw=again", "hands=star-3/whot top=circle-7 next=cross-1,circle-4"),
            3,
            "hard"));
    games.put(
        "whot-comments",
        play(seeded("whot", 6).withComment("before the deal"), 4, "hard")
            .withComment("{a} [Rules \"whyo\"] 1. draw *\n½")
            .withTag("Rounds", "3")
            .withTag("Postion", "front")
            .withTag("PlyCount", "99"));
    return games;
  }
}
