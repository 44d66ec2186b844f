package games.iroko.whot;

import games.iroko.core.Chance;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rules as they are written, on lists of card names, with no code of the kernel's. */
final class LiteralWhot {
  private static final List<String> SHAPES =
      List.of("circle", "triangle", "cross", "square", "star");
  private static final List<String> NUMBERS =
      List.of(
          "1 2 3 4 5 7 8 10 11 12 13 14",
          "1 2 3 4 5 7 8 10 11 12 13 14",
          "1 2 3 5 7 10 11 13 14",
          "1 2 3 5 7 10 11 13 14",
          "1 2 3 4 5 7 8");
  private static final Comparator<String> ORDER =
      Comparator.<String>comparingInt(
              card -> card.equals("whot") ? 5 : SHAPES.indexOf(shapeOf(card)))
          .thenComparingInt(LiteralWhot::number);

  private final WhotRules rules;
  private final long seed;
  private final Map<Integer, Command> commands = new HashMap<>();
  private final List<List<String>> hands = new ArrayList<>();
  private final List<String> market = new ArrayList<>();
  private final List<String> pile = new ArrayList<>();
  private String top;
  private String shape = "-";
  private int turn;
  private int debt;
  private boolean called;
  private boolean decking;
  private int drawn;
  private int reshuffled;
  private String ending = "";
  private boolean drew;
  private boolean reversed;
  private boolean free;
  private final int[] places;
  private final int[] totals;
  private int deal = 1;
  private int first;
  private int wentOut;
  private int offender = -1;
  private boolean checkedUp;

  LiteralWhot(WhotRules rules, long seed) {
    this.rules = rules;
    this.seed = seed;
    for (Command command : Command.values()) {
      rules.numberOf(command).ifPresent(number -> commands.put(number, command));
    }
    places = new int[rules.players()];
    totals = new int[rules.players()];
    IntStream.range(0, rules.players()).forEach(seat -> hands.add(new ArrayList<>()));
    deal();
  }

  private void deal() {
    market.clear();
    pile.clear();
    hands.forEach(List::clear);
    for (int i = 0; i < rules.shapes(); i++) {
      for (String number : NUMBERS.get(i).split(" ")) {
        if (Integer.parseInt(number) <= rules.highest()) {
          market.add(SHAPES.get(i) + "-" + number);
        }
      }
    }
    market.addAll(Collections.nCopies(rules.whots(), "whot"));
    reshuffled = 0;
    ending = "";
    offender = -1;
    shape = "-";
    turn = first;
    for (int card = 0; card < rules.hand() * playing().size(); card++) {
      hands.get(turn).add(next(market));
      advance(1);
    }
    List<String> plain = new ArrayList<>(market.stream().filter(this::isPlain).toList());
    top = next(rules.opening() == WhotRules.Opening.PLAIN && !plain.isEmpty() ? plain : market);
    if (rules.opening() == WhotRules.Opening.COMMAND) {
      debt = picks(top);
      advance(is(top, Command.SUSPENSION) ? skips() : 0);
    }
  }

  private boolean with(String rule) {
    return rules.added().contains(rule);
  }

  private List<Integer> playing() {
    return IntStream.range(0, places.length).filter(seat -> places[seat] == 0).boxed().toList();
  }

  private boolean isPlain(String card) {
    return !card.equals("whot") && !commands.containsKey(number(card));
  }

  private int skips() {
    return rules.starSuspendsTwo() && top.startsWith("star") && playing().size() > 2 ? 2 : 1;
  }

  private static String shapeOf(String card) {
    return card.split("-")[0];
  }

  private static int number(String card) {
    return card.equals("whot") ? 20 : Integer.parseInt(card.split("-")[1]);
  }

  private boolean is(String card, Command command) {
    return commands.get(number(card)) == command;
  }

  private int picks(String card) {
    return is(card, Command.PICK_TWO)
        ? rules.pickTwoCards()
        : is(card, Command.PICK_THREE) ? rules.pickThreeCards() : 0;
  }

  private String next(List<String> among) {
    among.sort(ORDER);
    String card = among.get((int) (((Chance.mix(seed, drawn++) >>> 32) * among.size()) >>> 32));
    market.remove(card);
    return card;
  }

  private boolean mustWarn(int cards) {
    return (rules.lastCard() && cards == 2) || (rules.semiLastCard() && cards == 3);
  }

  private boolean fits(String card) {
    if (rules.specialLast() == WhotRules.SpecialLast.BARRED
        && hands.get(turn).size() == 1
        && !isPlain(card)) {
      return false;
    }
    if (decking) {
      return number(card) == number(top);
    }
    if (card.equals("whot")) {
      return debt == 0 || rules.whotBlocks();
    }
    if (debt > 0) {
      return switch (defence()) {
        case STACK, CANCEL -> number(card) == number(top);
        case MIX -> picks(card) > 0;
        case NONE -> false;
      };
    }
    if (free) {
      return true;
    }
    if (top.equals("whot")) {
      return shape.equals("-") || shape.equals(shapeOf(card));
    }
    return shapeOf(card).equals(shapeOf(top)) || number(card) == number(top);
  }

  private WhotRules.Defence defence() {
    return is(top, Command.PICK_THREE) ? rules.pickThreeDefence() : rules.defence();
  }

  private boolean reverses(String card) {
    return is(card, Command.REVERSE)
        || (rules.alsoReverses() == WhotRules.AlsoReverses.PICKS && picks(card) > 0)
        || (rules.alsoReverses() == WhotRules.AlsoReverses.WHOT && card.equals("whot"));
  }

  List<String> legal() {
    List<String> hand = hands.get(turn);
    List<String> legal =
        new ArrayList<>(hand.stream().filter(this::fits).distinct().sorted(ORDER).toList());
    boolean canPlay = !legal.isEmpty();
    if (legal.remove("whot")) {
      SHAPES.subList(0, rules.shapes()).forEach(each -> legal.add("whot-" + each));
    }
    if (!decking && !drew && (debt > 0 || !canPlay || rules.draw() == WhotRules.Draw.ANY_TIME)) {
      legal.add("draw");
    }
    if (!called && canPlay && mustWarn(hand.size())) {
      legal.add("last-card");
    }
    if (decking || drew) {
      legal.add("pass");
    }
    for (String rule : rules.added()) {
      if (rule.equals("catch")
          ? offender >= 0 && offender != turn
          : rule.equals("check-up") && hand.size() == 1 && canPlay && !checkedUp) {
        legal.add(rule);
      }
    }
    return legal;
  }

  void play(String move) {
    if (move.startsWith("leave-")) {
      leave(Integer.parseInt(move.substring(6)));
      return;
    }
    int seat = turn;
    boolean said = called;
    int caught = offender;
    offender = seat == offender ? offender : -1;
    called = move.equals("last-card");
    switch (move) {
      case "catch" -> take(caught, 2);
      case "check-up" -> {}
      case "last-card" -> {}
      case "pass" -> {
        clear();
        advance(1);
      }
      case "draw" -> {
        int owed = Math.max(1, debt);
        boolean stays = debt == 0 && rules.afterDraw() != WhotRules.AfterDraw.STOP;
        drew = stays && rules.afterDraw() == WhotRules.AfterDraw.PLAY;
        debt = 0;
        free &= stays;
        advance(stays ? 0 : 1);
        take(seat, owed);
      }
      default -> lay(seat, move, said);
    }
    checkedUp = move.equals("check-up");
    if (!ending.isEmpty()) {
      turn = -1;
      reversed = false;
      clear();
      if (rules.mode() == WhotRules.Mode.KNOCK_OUT || rules.mode() == WhotRules.Mode.POINTS) {
        endDeal();
      }
    }
  }

  private void clear() {
    debt = 0;
    called = false;
    decking = false;
    drew = false;
    free = false;
  }

  private void leave(int seat) {
    places[seat] = playing().size() + wentOut;
    market.addAll(hands.get(seat));
    hands.get(seat).clear();
    offender = seat == offender ? -1 : offender;
    checkedUp &= seat != turn;
    if (playing().size() == 1) {
      clear();
      ending = "forfeit";
      reversed = false;
      turn = -1;
    } else if (seat == turn) {
      clear();
      advance(1);
    }
  }

  private void endDeal() {
    boolean points = rules.mode() == WhotRules.Mode.POINTS;
    List<Integer> players = playing();
    List<Integer> values =
        players.stream().map(seat -> points ? score(seat) : count(seat)).toList();
    for (int i = 0; i < players.size(); i++) {
      int own = values.get(i);
      if (points ? own >= rules.target() : own == Collections.max(values)) {
        places[players.get(i)] = 1 + (int) values.stream().filter(other -> other < own).count();
      }
    }
    if (playing().size() >= 2) {
      players.forEach(seat -> totals[seat] += count(seat));
      deal++;
      turn = first;
      advance(1);
      first = turn;
      deal();
    }
  }

  private void lay(int seat, String move, boolean said) {
    boolean whot = move.startsWith("whot");
    List<String> hand = hands.get(seat);
    boolean cancels = defence() == WhotRules.Defence.CANCEL;
    pile.add(top);
    top = whot ? "whot" : move;
    shape = whot ? move.substring(5) : "-";
    hand.remove(top);
    offender = -1;
    int owed = debt;
    debt = debt > 0 && (whot || cancels) ? 0 : debt + picks(top);
    boolean forgot = with("check-up") && !checkedUp;
    free = false;
    drew = false;
    boolean plain = isPlain(top);
    boolean goesOut =
        hand.isEmpty() && !forgot && (plain || rules.finish() == WhotRules.Finish.ANY);
    boolean passesLate =
        goesOut && rules.added().indexOf("pass-debt") > rules.added().indexOf("last-command");
    debt = with("pass-debt") && owed > 0 && debt > 0 && !passesLate ? owed : debt;
    if (goesOut) {
      goOut(seat);
      return;
    }
    decking = plain && rules.doubleDecking();
    reversed ^= reverses(top);
    free = is(top, Command.HOLD_ON) && rules.holdOnEffect() == WhotRules.HoldOnEffect.FREE;
    if (is(top, Command.GENERAL_MARKET)) {
      sendToMarket(seat);
      advance(rules.marketReplay() ? 0 : 1);
    } else if (is(top, Command.SUSPENSION)) {
      advance(1 + skips());
    } else if (is(top, Command.HOLD_ON) && rules.holdOnEffect() == WhotRules.HoldOnEffect.SKIP) {
      advance(2);
    } else if (!decking && !is(top, Command.HOLD_ON)) {
      advance(1);
    }
    if (hand.isEmpty()) {
      take(seat, forgot ? 2 : 1);
    } else if (with("catch") && hand.size() == 1 && !said) {
      offender = seat;
    } else if (mustWarn(hand.size() + 1) && !said) {
      take(seat, 2);
    }
  }

  private void sendToMarket(int seat) {
    for (int other = 1; other < hands.size(); other++) {
      int taker = Math.floorMod(seat + (reversed ? -other : other), hands.size());
      take(taker, places[taker] == 0 ? 1 : 0);
    }
  }

  private void goOut(int seat) {
    advance(1);
    if (with("last-command")) {
      take(turn, debt);
      if (is(top, Command.GENERAL_MARKET)) {
        sendToMarket(seat);
      }
    }
    if (rules.mode() == WhotRules.Mode.PLAY_ON) {
      places[seat] = ++wentOut;
      clear();
    }
    ending = rules.mode() == WhotRules.Mode.PLAY_ON && playing().size() > 1 ? ending : "out";
  }

  private void advance(int seats) {
    for (int step = 0; step < seats; step++) {
      do {
        turn = Math.floorMod(turn + (reversed ? -1 : 1), hands.size());
      } while (places[turn] > 0);
    }
  }

  private void take(int seat, int count) {
    for (int i = 0; i < count && ending.isEmpty(); i++) {
      hands.get(seat).add(next(market));
      offender = seat == offender ? -1 : offender;
      if (market.isEmpty() && (pile.isEmpty() || reshuffled == rules.reshuffles())) {
        ending = pile.isEmpty() || reshuffled == 0 ? "count" : "reshuffle-limit";
      } else if (market.isEmpty()) {
        market.addAll(pile);
        pile.clear();
        reshuffled++;
      }
    }
  }

  private int count(int seat) {
    return hands.get(seat).stream()
        .mapToInt(card -> number(card) * (card.startsWith("star") ? 2 : 1))
        .sum();
  }

  private int score(int seat) {
    return totals[seat] + count(seat);
  }

  private long rank(int seat) {
    return places[seat] > 0
        ? places[seat]
        : 1 + wentOut + playing().stream().filter(other -> beats(other, seat)).count();
  }

  private boolean beats(int one, int other) {
    if (!with("teams")) {
      return score(one) < score(other);
    }
    Function<Integer, List<Integer>> side =
        seat -> playing().stream().filter(each -> each % 2 == seat % 2).toList();
    return Comparator.<List<Integer>, Boolean>comparing(
                seats ->
                    !ending.equals("out")
                        || seats.stream().noneMatch(seat -> hands.get(seat).isEmpty()))
            .thenComparing(seats -> -seats.size())
            .thenComparing(seats -> seats.stream().mapToInt(this::score).sum())
            .compare(side.apply(one), side.apply(other))
        < 0;
  }

  String outcome() {
    List<Integer> scores = IntStream.range(0, places.length).mapToObj(this::score).toList();
    List<Long> ranks = IntStream.range(0, places.length).mapToObj(this::rank).toList();
    return "ranks=" + Text.commas(ranks) + " scores=" + Text.commas(scores) + " reason=" + ending;
  }

  private static String text(List<String> cards) {
    return cards.isEmpty() ? "-" : cards.stream().sorted(ORDER).collect(Collectors.joining(","));
  }

  @Override
  public String toString() {
    return "hands=%s top=%s pile=%s turn=%s shape=%s debt=%d called=%s decking=%s drawn=%d reshuffled=%d"
            .formatted(
                hands.stream().map(LiteralWhot::text).collect(Collectors.joining("/")),
                top,
                text(pile),
                turn < 0 ? "-" : turn,
                shape,
                debt,
                called ? "yes" : "no",
                decking ? "yes" : "no",
                drawn,
                reshuffled)
        + (drew ? " drew=yes" : "")
        + unlessZero(" places=", places, "-")
        + unlessZero(" totals=", totals, "0")
        + (deal == 1 ? "" : " deal=" + deal)
        + (first == 0 ? "" : " first=" + first)
        + (reversed ? " reversed=yes" : "")
        + (free ? " free=yes" : "");
  }

  private static String unlessZero(String key, int[] numbers, String zero) {
    return IntStream.of(numbers).sum() == 0
        ? ""
        : key + Text.commas(IntStream.of(numbers).mapToObj(n -> n == 0 ? zero : "" + n).toList());
  }
}
