package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Luck;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.ViewText;
import java.util.List;

/**
 * The game of Whot under one set of rules.
 *
 * <pre>{@code
 * var state = Whot.game(WhotRules.standard().withPlayers(3)).start(Chance.seeded(42));
 * var view = state.view(state.turn());
 * state = state.play(view.legalMoves().get(0));
 * }</pre>
 */
public final class Whot implements Game<WhotView>, Settings.Holder, Luck.Source {
  private final WhotRules rules;
  private final House house;

  private Whot(WhotRules rules) {
    this.rules = rules;
    this.house = new House(this, rules);
  }

  /**
   * The game with these rules.
   *
   * @throws BadInputException if two commands share a number, or the deal leaves no market
   */
  public static Whot game(WhotRules rules) {
    return new Whot(rules);
  }

  /**
   * The game with this rules text, such as {@code whot players=4}.
   *
   * @throws BadInputException if the text is wrong or contradicts itself
   */
  public static Whot game(String rules) {
    return game(WhotRules.parse(rules));
  }

  /** The rules. */
  public WhotRules rules() {
    return rules;
  }

  @Override
  public Settings settings() {
    return rules.settings;
  }

  @Override
  public String name() {
    return WhotRules.book().name();
  }

  @Override
  public int seats() {
    return house.players;
  }

  @Override
  public boolean usesChance() {
    return true;
  }

  @Override
  public boolean allowsLeaving() {
    return true;
  }

  @Override
  public List<WhotMove> moves() {
    return WhotMove.ALL;
  }

  @Override
  public WhotState start(Chance chance) {
    Table table = new Table(house, chance);
    table.start();
    return new WhotState(table, -1);
  }

  /**
   * Begins a position from typed parts.
   *
   * @since 0.2.0
   */
  public WhotSetup setUp() {
    return new WhotSetup(house);
  }

  @Override
  public WhotState parsePosition(String text, Chance chance) {
    return new WhotState(
        TableText.read(new Table(house, chance), Fields.parse(text, "a field of a whot position")),
        -1);
  }

  /** Also reads {@code Circle 7}, {@code circle7}, and {@code market} for {@code draw}. */
  @Override
  public WhotMove parseMove(String text) {
    return WhotMove.parse(text);
  }

  @Override
  public WhotView parseView(String text) {
    ViewText view = ViewText.parse(this, WhotRules.book(), text);
    return new WhotView(
        TableText.read(new Table(house, Chance.seeded(0)), view), view.forfeiter(), view.seat());
  }

  @Override
  public WhotEvent parseEvent(String text) {
    return EventText.read(text, seats());
  }

  @Override
  public boolean canHappen(Event event) {
    return event instanceof WhotEvent own && own.canHappenAt(house);
  }

  @Override
  public int observationSize() {
    return Observation.size(house);
  }

  /** 2 under any {@code mode} but {@code single} and under {@code after-draw=play}, and else 1. */
  @Override
  public int observationVersion() {
    return Observation.version(house);
  }

  @Override
  public float[] observationLows() {
    return new float[observationSize()];
  }

  @Override
  public float[] observationHighs() {
    return Observation.highs(house);
  }

  @Override
  public Luck luck() {
    return new Draws(new Table(house, Chance.seeded(0)), Draws.DEAL);
  }

  @Override
  public Luck luck(State<?> state, Move move) {
    return ((WhotState) state).luck(move);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Whot that && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return rules.hashCode();
  }

  @Override
  public String toString() {
    return rules.toString();
  }
}
