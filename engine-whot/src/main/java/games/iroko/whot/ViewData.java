package games.iroko.whot;

import games.iroko.core.Message;
import games.iroko.core.spi.DataWriter;
import games.iroko.core.spi.Text;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A view as plain data. It reads only what the view shows to anyone who holds it. */
final class ViewData {
  private static final String[] MODES = words(WhotRules.Mode.values());
  private static final Command[] COMMANDS = Command.values();
  private static final String[] COMMAND_WORDS = words(COMMANDS);
  private static final Card[] NONE = {};

  private ViewData() {}

  private static String[] words(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Text::word).toArray(String[]::new);
  }

  static void write(WhotView view, DataWriter out) {
    WhotKernel table = view.concealed();
    Card[][] hands = new Card[table.seats()][];
    for (int seat = 0; seat < hands.length; seat++) {
      hands[seat] = view.shows(seat) ? CardSet.array(table.hands[seat]) : NONE;
    }
    out.startOf(view);
    names("hand", view.seat() < 0 ? NONE : hands[view.seat()], out);
    bySeat("handSizes", hands.length, table::handSize, out);
    out.list("shownHands");
    for (Card[] hand : hands) {
      names("", hand, out);
    }
    out.end();
    writeMiddle(view, out);
    out.text("mode", MODES[table.house.mode.ordinal()]);
    out.number("target", table.house.target);
    out.number("deal", view.deal());
    out.number("leader", view.leader());
    bySeat("places", hands.length, seat -> table.plays(seat) ? 0 : table.sheet.places[seat], out);
    bySeat("totals", hands.length, table::total, out);
    long legal = view.seat() == view.turn() && !view.isOver() ? table.legal() : 0;
    writeFaces(view, hands, legal, out);
    if (table.house.hasAdded) {
      out.map("notes");
      view.notes().forEach(out::number);
      out.end();
    }
    out.list("actions");
    for (int rest = (int) (legal >>> Actions.DRAW); rest != 0; rest &= rest - 1) {
      WhotMove move = view.game().moves().get(Actions.DRAW + Integer.numberOfTrailingZeros(rest));
      out.map("");
      out.text("move", move.toString());
      out.text("label", label(view, move));
      out.end();
    }
    out.end();
    out.end();
  }

  private static void writeMiddle(WhotView view, DataWriter out) {
    out.text("top", view.top().toString());
    view.calledShape().ifPresent(shape -> out.text("calledShape", shape.toString()));
    names("pile", CardSet.array(view.concealed().pile), out);
    out.number("marketSize", view.marketSize());
    out.number("reshuffled", view.reshuffled());
    out.number("debt", view.debt());
    for (Flag flag : Flag.ALL) {
      out.flag(flag.dataKey, view.has(flag));
    }
    out.list("notices");
    for (Message notice : view.notices()) {
      out.whole("", notice.data());
    }
    out.end();
  }

  private static void names(String key, Card[] cards, DataWriter out) {
    out.list(key);
    for (Card card : cards) {
      out.text("", card.toString());
    }
    out.end();
  }

  private static void bySeat(String key, int seats, IntUnaryOperator each, DataWriter out) {
    out.list(key);
    for (int seat = 0; seat < seats; seat++) {
      out.number("", each.applyAsInt(seat));
    }
    out.end();
  }

  /** One move gives either warning, so its label depends on the hand. */
  private static String label(WhotView view, WhotMove move) {
    return move.equals(WhotMove.LAST_CARD)
        ? Text.label(Text.word(WhotEvent.Cause.ofWarningWith(view.hand().size())))
        : move.label();
  }

  /** The face of the top card, and then of each other card in sight. */
  private static void writeFaces(WhotView view, Card[][] hands, long legal, DataWriter out) {
    CompiledRules house = view.concealed().house;
    out.map("cards");
    writeFace(house, view.top(), legal, out);
    boolean hasWhot = view.top().shape == null;
    for (Card[] hand : hands) {
      for (Card card : hand) {
        if (!hasWhot || card.shape != null) {
          writeFace(house, card, legal, out);
          hasWhot |= card.shape == null;
        }
      }
    }
    out.end();
  }

  /** What a card bears, and the legal moves that play it, so that a client parses no name. */
  private static void writeFace(CompiledRules house, Card card, long legal, DataWriter out) {
    out.map(card.toString());
    out.text("label", card.label());
    if (card.shape != null) {
      out.text("shape", card.shape.toString());
    }
    out.number("number", card.number());
    out.number("points", card.points());
    for (int at = Actions.has(house.special, card.id) ? 0 : COMMANDS.length;
        at < COMMANDS.length;
        at++) {
      if (house.bears(card.id, COMMANDS[at])) {
        out.text("command", COMMAND_WORDS[at]);
      }
    }
    out.list("moves");
    int end = card.shape == null ? Actions.DRAW : card.id + 1;
    for (int action = card.id; action < end; action++) {
      if (Actions.has(legal, action)) {
        WhotMove move = WhotMove.ALL.get(action);
        out.map("");
        out.text("move", move.toString());
        move.calledShape().ifPresent(shape -> out.text("calls", shape.toString()));
        out.end();
      }
    }
    out.end();
    out.end();
  }
}
