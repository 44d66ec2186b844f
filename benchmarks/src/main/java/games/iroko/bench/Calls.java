package games.iroko.bench;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import games.iroko.core.Chance;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.host.OnlineTable;
import games.iroko.host.Terms;
import games.iroko.whot.Whot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Prints the rates of what a product calls, for {@code benchmarks/against}. It uses only names that
 * every release since 0.3.0 has, and runs as one source file against each.
 */
public final class Calls {
  private static final int ROUNDS = 12;
  private static final Gson GSON = new Gson();

  private Calls() {}

  /** Takes nothing. */
  public static void main(String[] args) {
    Whot duel = Whot.game("whot");
    List<View> views = new ArrayList<>();
    for (int seed = 0; seed < 100; seed++) {
      for (Match<?> at : finish(Match.start(duel, Chance.seeded(seed))).walk(0)) {
        views.add(at.view(Math.max(0, at.state().turn())));
      }
    }
    double data = 0;
    double table = 0;
    for (int round = 0; round < ROUNDS; round++) {
      data = Math.max(data, data(views));
      table = Math.max(table, table(Whot.game("whot quick players=4 mode=knock-out")));
    }
    System.out.println((long) data + " A Whot view's data(), in Java");
    System.out.println((long) table + " The online table, with a save after each move");
  }

  private static Match<?> finish(Match<?> from) {
    Agent<View> hard = Player.named(from.state().game(), "hard").newAgent();
    Match<?> match = from;
    while (!match.state().isOver()) {
      match = match.play(match.ask(hard, 1).move());
    }
    return match;
  }

  private static double data(List<View> views) {
    Object[] kept = new Object[16];
    long started = System.nanoTime();
    for (int at = 0; at < 10 * views.size(); at++) {
      kept[at % kept.length] = views.get(at % views.size()).data();
    }
    return kept[0] == null ? 0 : 10 * views.size() * 1e9 / (double) (System.nanoTime() - started);
  }

  /** Four people are connected, and their messages are written before the clock starts. */
  private static double table(Whot game) {
    long moves = 0;
    long nanos = 0;
    while (moves < 5000) {
      OnlineTable table = OnlineTable.open(Terms.of(game).withoutFairDeal());
      for (int seat = 0; seat < game.seats(); seat++) {
        String join = GSON.toJson(Map.of("type", "join", "token", table.token(seat), "seen", -1));
        check(table.receive("" + seat, join, Instant.EPOCH).letters().size() > 0);
      }
      String record =
          JsonParser.parseString(table.toText()).getAsJsonObject().get("record").getAsString();
      Match<?> whole = finish(Match.fromRecord(record));
      List<Move> played = whole.moves();
      List<List<String>> messages = new ArrayList<>();
      for (Match<?> at : whole.undo().walk(0)) {
        Map<String, ?> move =
            Map.of("type", "move", "move", "" + played.get(at.length()), "seen", at.length());
        messages.add(List.of("" + at.state().turn(), GSON.toJson(move)));
      }
      long started = System.nanoTime();
      for (List<String> message : messages) {
        check(
            table.receive(message.get(0), message.get(1), Instant.EPOCH).mustSave()
                && !table.toText().isEmpty());
      }
      nanos += System.nanoTime() - started;
      moves += messages.size();
      check(table.isOver());
    }
    return (double) moves * 1e9 / (double) nanos;
  }

  private static void check(boolean holds) {
    if (!holds) {
      throw new IllegalStateException("the table did not take a message");
    }
  }
}
