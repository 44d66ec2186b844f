package games.iroko.whot;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.GameContract;
import games.iroko.contract.Playthrough;
import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Games;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WhotContractTest extends GameContract {
  @Override
  protected String name() {
    return "whot";
  }

  /**
   * Random rules that fit a deck are mostly for small tables, so half the games are at large ones.
   */
  @Provide
  @Override
  protected Arbitrary<Playthrough> games() {
    return Arbitraries.oneOf(super.games(), games(WhotContractTest::atALargeTable));
  }

  private static Whot atALargeTable(Dice dice) {
    StringBuilder rules =
        new StringBuilder(
            "whot target=40 players="
                + (3 + dice.below(6))
                + " hand="
                + (1 + dice.below(4))
                + " reshuffles="
                + dice.below(4));
    for (Option option : WhotRules.book().options()) {
      if (!option.choices().isEmpty()
          && !option.choices().contains("14")
          && option.several().isEmpty()) {
        rules.append(
            " " + option.name() + "=" + option.choices().get(dice.below(option.choices().size())));
      }
    }
    Whot game = Whot.game(rules.toString());
    List<String> added =
        new ArrayList<>(List.of("catch", "check-up", "last-command", "pass-debt", "teams"));
    for (int left = dice.below(2) * dice.below(6); left > 0; left--) {
      try {
        game = Whot.game(game.rules().withAdded(added.remove(dice.below(added.size()))));
      } catch (BadInputException misfit) {
        assertThat(misfit.message().code()).isEqualTo("rule-needs");
      }
    }
    return game;
  }

  /** The literal rules keep their notes in their own way, which the legal moves then test. */
  private static String withoutNotes(State<?> state) {
    return state.toString().replaceAll(" (catch\\.offender=\\d|check-up\\.said=1|ending=out)", "");
  }

  @Property(seed = SEED, tries = 600)
  void theKernelAgreesWithTheLiteralRules(@ForAll("games") Playthrough played) {
    LiteralWhot literal = new LiteralWhot(((Whot) played.game()).rules(), played.seed());
    for (int move = 0; move < played.moves().size(); move++) {
      State<?> state = played.states().get(move);
      assertThat(withoutNotes(state)).isEqualTo(literal.toString());
      assertThat(state.legalMoves().stream().map(Move::toString).toList())
          .isEqualTo(literal.legal());
      literal.play(played.moves().get(move).toString());
    }
    assertThat(withoutNotes(played.end())).isEqualTo(literal.toString());
    assertThat(played.end().outcome()).hasToString(literal.outcome());
    assertThat(played.end().outcome().isCutShort()).isEqualTo(literal.outcome().endsWith("limit"));
  }

  @Property(seed = SEED, tries = 100)
  void cardsAreConservedAndNoneIsDoubled(@ForAll("games") Playthrough played) {
    for (State<?> each : played.states()) {
      WhotState state = (WhotState) each;
      List<Card> cards = new ArrayList<>(state.pile());
      cards.add(state.top());
      IntStream.range(0, played.game().seats()).forEach(seat -> cards.addAll(state.hand(seat)));
      assertThat(cards.size() + state.marketSize()).isEqualTo(deckSize(state.game().rules()));
      cards.removeIf(Card.WHOT::equals);
      assertThat(new HashSet<>(cards)).hasSameSizeAs(cards);
    }
  }

  private static int deckSize(WhotRules rules) {
    return rules.whots()
        + (int)
            Stream.of(Shape.values())
                .limit(rules.shapes())
                .flatMap(shape -> shape.numbers().stream())
                .filter(number -> number <= rules.highest())
                .count();
  }

  @Property(seed = SEED, tries = 400)
  void everyEndIsAcceptedAsAPositionAndAsAView(@ForAll("games") Playthrough played) {
    State<?> end = played.end();
    assertThat(played.game().parsePosition(end.toString(), Chance.seeded(0)).outcome().ranks())
        .isEqualTo(end.outcome().ranks());
    assertThat(Games.parseView(end.view(0).toString()).outcome()).isEqualTo(end.outcome());
  }

  @Property(seed = SEED, tries = 60)
  void everyPositionReachedIsAccepted(@ForAll("games") Playthrough played) {
    for (State<?> state : played.states()) {
      assertThat(played.game().parsePosition(state.toString(), Chance.seeded(played.seed())))
          .isEqualTo(state);
    }
  }

  @Property(seed = SEED, tries = 100)
  void eventsTurnTheOldTableIntoTheNew(@ForAll("games") Playthrough played) {
    int viewer = Math.floorMod(played.seed(), played.game().seats() + 1) - 1;
    SeenTable table = new SeenTable((WhotView) played.states().get(0).view(viewer));
    for (int move = 0; move < played.moves().size(); move++) {
      WhotState state = (WhotState) played.states().get(move);
      state.events(played.moves().get(move), viewer).forEach(table::apply);

      assertThat(table)
          .hasToString(
              new SeenTable((WhotView) played.states().get(move + 1).view(viewer)).toString());
    }
  }

  @Property(seed = SEED, tries = 100)
  void eventsAndRefusalsRevealNothingHidden(@ForAll("games") Playthrough played) {
    Dice dice = Dice.seeded(played.seed());
    for (int number : played.someMoves()) {
      WhotState state = (WhotState) played.states().get(number);
      Move move = played.moves().get(number);
      WhotState twin = state.view(state.turn()).sample(dice);
      state.game().moves().forEach(any -> assertThat(twin.check(any)).isEqualTo(state.check(any)));
      // The twin has other hidden hands and another chance. Only a deal's end may tell them apart.
      if (move instanceof Leave
          || (!state.play(move).isOver() && state.play(move).deal() == state.deal())) {
        assertThat(twin.events(move, View.SPECTATOR).stream().map(WhotContractTest::told).toList())
            .isEqualTo(
                state.events(move, View.SPECTATOR).stream().map(WhotContractTest::told).toList());
      }
    }
  }

  private static String told(WhotEvent event) {
    return event + " " + event.sentence();
  }

  /** What a client that knows no rule keeps up from events. */
  private static final class SeenTable {
    private final int viewer;
    private final int[] sizes;
    private final List<Card> hand;
    private final List<Card> pile;
    private Card top;
    private Optional<Shape> shape;
    private int market;
    private int debt;
    private int reshuffled;
    private boolean over;
    private final int[] places;
    private final int[] totals;
    private final int[] shown;
    private int deal;
    private int leader;
    private int debtor;

    SeenTable(WhotView view) {
      viewer = view.seat();
      sizes = IntStream.range(0, view.game().seats()).map(view::handSize).toArray();
      hand = new ArrayList<>(view.hand());
      pile = new ArrayList<>(view.pile());
      top = view.top();
      shape = view.calledShape();
      market = view.marketSize();
      debt = view.debt();
      reshuffled = view.reshuffled();
      over = view.isOver();
      places = IntStream.range(0, sizes.length).map(seat -> view.place(seat).orElse(0)).toArray();
      totals = IntStream.range(0, sizes.length).map(view::total).toArray();
      shown = totals.clone();
      deal = view.deal();
      leader = view.leader();
      debtor = view.turn();
    }

    void apply(WhotEvent event) {
      switch (event.kind()) {
        case PLAY -> {
          pile.add(top);
          top = event.cards().get(0);
          shape = Optional.empty();
          sizes[event.seat()]--;
          if (event.seat() == viewer) {
            hand.remove(top);
          }
        }
        case CALL -> shape = event.shape();
        case DRAW, PAY, TAKE, DEALT -> {
          assertThat(event.cards()).hasSize(event.seat() == viewer ? event.count() : 0);
          sizes[event.seat()] += event.count();
          market -= event.count();
          hand.addAll(event.cards());
          debt = event.kind() == WhotEvent.Kind.PAY ? 0 : debt;
        }
        case DEBT -> {
          debt = event.count();
          debtor = event.seat();
        }
        case LEAVE, GO_OUT, KNOCK_OUT, SHOW, NEW_DEAL, TURN_UP -> applyToTable(event);
        case BLOCK -> debt -= event.count();
        case RESHUFFLE -> {
          assertThat(event.cards()).containsExactlyInAnyOrderElementsOf(pile);
          market += event.count();
          pile.clear();
          reshuffled++;
        }
        case END -> {
          over = true;
          debt = 0;
        }
        default -> assertThat(event.cards()).isEmpty();
      }
    }

    private void applyToTable(WhotEvent event) {
      int seat = event.seat();
      switch (event.kind()) {
        case SHOW -> {
          assertThat(event.cards()).hasSize(sizes[seat]);
          assertThat(event.cards().stream().mapToInt(Card::points).sum())
              .isEqualTo(event.count())
              .isEqualTo(event.total() - totals[seat]);
          shown[seat] = event.total();
        }
        case NEW_DEAL -> {
          market += IntStream.of(sizes).sum() + pile.size() + 1;
          Arrays.fill(sizes, 0);
          hand.clear();
          pile.clear();
          System.arraycopy(shown, 0, totals, 0, totals.length);
          deal = event.count();
          leader = seat;
          debt = 0;
          reshuffled = 0;
        }
        case TURN_UP -> {
          top = event.cards().get(0);
          shape = Optional.empty();
          market--;
        }
        default -> {
          assertThat(event.cards()).isEmpty();
          places[seat] = event.place();
          market += event.count();
          sizes[seat] -= event.count();
          hand.removeIf(card -> seat == viewer && event.kind() == WhotEvent.Kind.LEAVE);
          debt = event.kind() == WhotEvent.Kind.LEAVE && seat != debtor ? debt : 0;
        }
      }
    }

    @Override
    public String toString() {
      hand.sort(Comparator.comparing(Card::toString));
      pile.sort(Comparator.comparing(Card::toString));
      return List.of(
              Arrays.toString(sizes),
              hand,
              pile,
              top,
              shape,
              market,
              debt,
              reshuffled,
              over,
              Arrays.toString(places),
              Arrays.toString(totals),
              deal,
              leader)
          .toString();
    }
  }
}
