package games.iroko.whot;

import games.iroko.core.Message;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A view as plain data. It reads only what the view shows to anyone who holds it. */
final class ViewData {
  private ViewData() {}

  static Map<String, Object> addTo(Map<String, Object> data, WhotView view) {
    int seats = view.game().seats();
    WhotRules rules = view.game().rules();
    List<List<Card>> hands = Data.bySeat(seats, seat -> view.shownHand(seat).orElse(List.of()));
    Data.with(
        data,
        "hand",
        view.hand(),
        "handSizes",
        Data.bySeat(seats, view::handSize),
        "shownHands",
        hands);
    Data.with(
        data,
        "top",
        view.top(),
        "calledShape",
        view.calledShape(),
        "pile",
        view.pile(),
        "marketSize",
        view.marketSize(),
        "reshuffled",
        view.reshuffled());
    data.put("debt", view.debt());
    for (Flag flag : Flag.ALL) {
      data.put(flag.dataKey, view.has(flag));
    }
    data.put("notices", view.notices().stream().map(Message::data).collect(Collectors.toList()));
    Data.with(
        data,
        "mode",
        rules.mode(),
        "target",
        rules.target(),
        "deal",
        view.deal(),
        "leader",
        view.leader());
    Data.with(
        data,
        "places",
        Data.bySeat(seats, seat -> view.place(seat).orElse(0)),
        "totals",
        Data.bySeat(seats, view::total));
    List<WhotMove> legal = new ArrayList<>(view.legalMoves());
    Map<String, Object> faces = new LinkedHashMap<>();
    faces.put(view.top().toString(), face(rules, view.top(), legal));
    for (List<Card> hand : hands) {
      for (Card card : hand) {
        faces.put(card.toString(), face(rules, card, legal));
      }
    }
    data.put("cards", faces);
    if (!rules.added().isEmpty()) {
      Data.with(data, "notes", view.notes());
    }
    data.put(
        "actions",
        legal.stream()
            .filter(move -> !move.card().isPresent())
            .map(move -> Data.of("move", move, "label", label(view, move)))
            .collect(Collectors.toList()));
    return data;
  }

  /** One move gives either warning, so its label depends on the hand. */
  private static String label(WhotView view, WhotMove move) {
    return move.equals(WhotMove.LAST_CARD)
        ? Text.label(Text.word(WhotEvent.Cause.ofWarningWith(view.hand().size())))
        : move.label();
  }

  /** What a card bears, and the legal moves that play it, so that a client parses no name. */
  private static Map<String, Object> face(WhotRules rules, Card card, List<WhotMove> legal) {
    List<Object> moves = new ArrayList<>();
    for (WhotMove move : legal) {
      if (move.card().equals(Optional.of(card))) {
        moves.add(Data.of("move", move, "calls", move.calledShape()));
      }
    }
    return Data.of(
        "label",
        card.label(),
        "shape",
        card.shape(),
        "number",
        card.number(),
        "points",
        card.points(),
        "command",
        rules.commandOf(card),
        "moves",
        moves);
  }
}
