package games.iroko.examples;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * The games and commands of the fixtures. It uses only the API of 0.1.0, so that it runs on that
 * release's jar too.
 */
final class Release {
  /** Each is run with {@code --json}, in the folder of the fixtures. */
  static final Map<String, String> COMMANDS =
      table(
          """
      simulate-whyo       simulate whyo --games 300 --seed 7
      simulate-openings   simulate whyo murray rounds=1 --agents hard,medium --openings 6 --games 60 --seed 1
      simulate-whot       simulate whot players=4 --agents random,easy,medium,hard --games 200 --seed -3 --first-game 5
      arena-whyo          arena whyo rounds=1 --agents random,easy,medium --games 120 --seed 11 --openings 4
      arena-whot          arena whot --agents easy,medium,hard --games 240 --seed 12
      compare-whyo        compare "whyo" "whyo obridje" "whyo ludii" --agents random --games 100 --seed 1
      compare-whot        compare "whot" "whot classic players=3" --games 100 --seed 2
      explain-whyo        explain whyo --agent hard
      explain-whot        explain whot --agent hard --from "hands=circle-2,star-7,whot/cross-3 top=circle-7"
      explain-record      explain --record records/whyo-void.txt --agent medium
      perft-whyo          perft whyo --depth 5
      perft-whot          perft whot players=3 double-decking=on --depth 5 --seed 9
      replay-whyo         replay records/whyo-standard.txt records/whyo-void.txt records/whyo-forfeit.txt records/whyo-quiet.txt
      replay-whot         replay records/whot-keyed.txt records/whot-tags.txt records/whot-forfeit.txt records/whot-unfinished.txt
      replay-seat         replay records/whot-unfinished.txt --seat 1
      replay-spectator    replay records/whyo-forfeit.txt --seat -1
      rules-whyo          rules whyo murray
      rules-whot          rules whot classic players=4
      """);

  /** Writes the two files that it names. */
  static final String SIMULATION =
      "simulate whot players=3 reshuffles=1 --agents easy,medium,hard --games 5 --seed 4"
          + " --csv simulated.csv --records simulated.txt";

  private static final Chance KEY = Chance.keyed("0123456789abcdef".repeat(4));
  private static final int TO_THE_END = Integer.MAX_VALUE;

  private Release() {}

  /** Writes the fixtures into the folder given. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    write(folder, games());
    for (var command : COMMANDS.entrySet()) {
      write(
          folder.resolve("json/" + command.getKey() + ".jsonl"),
          Shell.iroko(command.getValue() + " --json", folder));
    }
    Shell.iroko(SIMULATION, folder);
  }

  static void write(Path folder, Map<String, Match<?>> games) throws IOException {
    for (var game : games.entrySet()) {
      write(folder.resolve("records/" + game.getKey() + ".txt"), game.getValue().toRecord());
      write(
          folder.resolve("transcripts/" + game.getKey() + ".txt"), Transcript.of(game.getValue()));
    }
  }

  /** Plays every game afresh. */
  static Map<String, Match<?>> games() {
    Map<String, Match<?>> games = new TreeMap<>();
    addWhyo(games);
    addWhot(games);
    return games;
  }

  private static void addWhyo(Map<String, Match<?>> games) {
    games.put("whyo-standard", finish(seeded("whyo", 1), "hard", "random"));
    games.put("whyo-murray", finish(seeded("whyo murray rounds=3", 2), "medium", "easy"));
    games.put("whyo-obridje", finish(seeded("whyo obridje", 3), "random"));
    games.put("whyo-ludii", finish(seeded("whyo ludii", 4), "easy", "hard"));
    games.put("whyo-quiet", finish(seeded("whyo quiet-limit=3", 5), "random"));
    games.put("whyo-forfeit", play(seeded("whyo", 6), 5, "random").forfeit(0));
    games.put(
        "whyo-position",
        finish(
            from(
                "whyo",
                "holes=0,1,2,0,3,1,2,0,1,3,2,1 stores=20,12 turn=1 round=2 extra=0 quiet=4 wins=1,0 totals=28,20"),
            "medium",
            "random"));
    Match<?> endless = seeded("whyo", 7);
    for (String hole : "f g d l f j a".split(" ")) {
      endless = endless.play(endless.state().turn(), hole);
    }
    games.put("whyo-void", endless);
  }

  private static void addWhot(Map<String, Match<?>> games) {
    String[] table = {"hard", "random", "medium", "easy"};
    games.put("whot-standard", finish(seeded("whot", 1), "hard", "random"));
    games.put("whot-four", finish(seeded("whot players=4", Long.MIN_VALUE), table));
    games.put("whot-keyed", finish(Match.start(Games.parse("whot"), KEY), "medium", "easy"));
    games.put("whot-classic", finish(seeded("whot classic whots=0 reshuffles=0", 3), "random"));
    games.put(
        "whot-house",
        finish(
            seeded(
                "whot players=4 defence=mix whot-blocks=on star-suspends-two=on finish=plain"
                    + " last-card=on double-decking=on hand=4 reshuffles=3",
                4),
            "random",
            "easy"));
    games.put(
        "whot-cancel",
        finish(
            seeded("whot players=3 defence=cancel draw=forced market-replay=off last-card=on", 5),
            "random"));
    games.put(
        "whot-renumbered",
        finish(
            seeded(
                "whot defence=none hold-on=7 pick-three=off general-market=4 whots=9 hand=12 reshuffles=2",
                6),
            "random"));
    games.put(
        "whot-position",
        finish(
            from(
                "whot finish=plain",
                "hands=cross-2/star-2,whot,circle-8 top=triangle-2 pile=triangle-7 debt=2 drawn=9"),
            "hard"));
    games.put("whot-forfeit", play(seeded("whot players=4", 7), 9, table).forfeit(2));
    games.put("whot-unfinished", play(seeded("whot players=3", 8), 12, table));
    games.put(
        "whot-tags",
        finish(seeded("whot hand=3", 9), "hard")
            .withTag("Agents", "human,hard")
            .withTag("Event", "\"Ọ̀yọ́\" club \\ night\n[2]\t{é}"));
  }

  static Match<?> seeded(String rules, long seed) {
    return Match.start(Games.parse(rules), Chance.seeded(seed));
  }

  static Match<?> from(String rules, String position) {
    return Match.start(Games.parse(rules), position, Chance.seeded(10));
  }

  static Match<?> finish(Match<?> start, String... players) {
    return play(start, TO_THE_END, players);
  }

  /** The players fill the seats in turn. */
  static Match<?> play(Match<?> start, int moves, String... players) {
    Game<?> game = start.state().game();
    long seed = start.chance().seed().orElse(0);
    Match<?> match = start;
    for (int made = 0; made < moves && !match.state().isOver(); made++) {
      String player = players[match.state().turn() % players.length];
      match = match.play(match.ask(Player.named(game, player).newAgent(), seed).move());
    }
    return match;
  }

  static Map<String, String> table(String rows) {
    Map<String, String> table = new TreeMap<>();
    rows.lines().map(row -> row.split(" +", 2)).forEach(row -> table.put(row[0], row[1]));
    return table;
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
