package games.iroko.bench;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Holds Whot's hints to what then happens, and counts the habits that reviews name. */
public final class Advice {
  private static final Agent<View> DRAWER = turn -> Decision.of(WhotMove.DRAW);
  private static final int LARGE_HAND = 15;
  private static final int PLAYOUTS = 20;

  /** A hint's chance, and the share of first places that followed it. */
  private record Forecast(int hand, double said, double happened) {}

  private Advice() {}

  /** Takes the number of hints (1,000), and of games for each count of habits (40). */
  public static void main(String[] args) {
    int games = args.length > 1 ? Integer.parseInt(args[1]) : 40;
    List<Forecast> all =
        LongStream.range(0, args.length > 0 ? Integer.parseInt(args[0]) : 1000)
            .mapToObj(Advice::forecast)
            .toList();
    for (int fifth = 0; fifth < 5; fifth++) {
      int bin = fifth;
      print("from " + 20 * bin + "%", all, each -> Math.min(4, (int) (5 * each.said)) == bin);
    }
    print("large hands", all, each -> each.hand >= LARGE_HAND);
    for (String rules : List.of("whot", "whot players=4")) {
      Whot game = Whot.game(rules);
      for (Agent<View> own : List.of(DRAWER, agent(game, "expert"))) {
        long named =
            LongStream.range(0, games)
                .mapToObj(seed -> finish(start(game, seed), own, agent(game, "strong")))
                .filter(match -> !Review.of(match, 0).habits().isEmpty())
                .count();
        String who = own.equals(DRAWER) ? "always drawing" : "expert";
        System.out.printf("%s, %s: a habit in %d of %d games%n", rules, who, named, games);
      }
    }
  }

  /** A position at two seats or four. In a quarter of the games, one seat has only drawn so far. */
  private static Forecast forecast(long number) {
    Whot game = Whot.game(number % 3 == 0 ? "whot players=4" : "whot");
    Agent<View> learned = agent(game, "learned");
    Match<WhotView> whole =
        finish(
            start(game, number),
            number % 4 == 0 ? DRAWER : learned,
            number % 4 == 1 ? agent(game, "strong") : learned);
    Match<WhotView> at = whole.at(Chance.pick(Chance.mix(1, number), whole.length()));
    int seat = at.state().turn();
    Decision hint = Analysis.of(at);
    double won = 0;
    for (int again = 0; again < PLAYOUTS; again++) {
      won += shareAfter(at, hint, Chance.mix(number, again), learned);
    }
    return new Forecast(at.view(seat).hand().size(), hint.ranked().get(0).score(), won / PLAYOUTS);
  }

  /** Plays on from the real hands, with other cards to come and all that each seat has seen. */
  private static double shareAfter(Match<WhotView> at, Decision hint, long seed, Agent<View> all) {
    State<WhotView> state =
        at.state().game().parsePosition(at.state().toString(), Chance.seeded(seed));
    List<List<Event>> seen =
        Data.bySeat(state.game().seats(), seat -> new ArrayList<>(at.events(seat)));
    for (Move move = hint.move(); ; ) {
      for (int seat = 0; seat < seen.size(); seat++) {
        seen.get(seat).addAll(state.events(move, seat));
      }
      state = state.play(move);
      if (state.isOver()) {
        List<Integer> ranks = state.outcome().ranks();
        return ranks.get(at.state().turn()) > 1 ? 0 : 1.0 / Collections.frequency(ranks, 1);
      }
      move = Turn.seeded(state.view(state.turn()), seen.get(state.turn()), seed, 0).ask(all).move();
    }
  }

  private static Match<WhotView> start(Whot game, long number) {
    return Match.start(game, Chance.seeded(Chance.mix(2028, number)));
  }

  private static Agent<View> agent(Whot game, String name) {
    return Player.named(game, name).newAgent();
  }

  private static Match<WhotView> finish(Match<WhotView> from, Agent<View> first, Agent<View> rest) {
    Match<WhotView> match = from;
    while (!match.state().isOver()) {
      match = match.play(match.ask(match.state().turn() == 0 ? first : rest, 1).move());
    }
    return match;
  }

  private static void print(String label, List<Forecast> all, Predicate<Forecast> among) {
    List<Forecast> some = all.stream().filter(among).toList();
    System.out.printf(
        "%s: %d hints said %.1f%%, and won %.1f%%%n",
        label,
        some.size(),
        100 * some.stream().mapToDouble(Forecast::said).average().orElse(0),
        100 * some.stream().mapToDouble(Forecast::happened).average().orElse(0));
  }
}
