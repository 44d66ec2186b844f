package games.iroko.whot;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Luck;
import games.iroko.core.spi.Memory;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.ViewText;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The game of Whot under one set of rules.
 *
 * <pre>{@code
 * var state = Whot.game(WhotRules.standard().withPlayers(3)).start(Chance.secure());
 * var view = state.view(state.turn());
 * state = state.play(view.legalMoves().get(0));
 * }</pre>
 */
public final class Whot implements Game<WhotView>, Luck.Source, Memory.Source {
  private final WhotRules rules;
  private final CompiledRules house;

  private Whot(WhotRules rules) {
    this.rules = rules;
    this.house = new CompiledRules(this, rules);
  }

  /**
   * The game with these rules.
   *
   * @throws BadInputException if two commands share a number, the deal leaves no market, or added
   *     rules clash or lack an option that they need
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

  /** The {@link WhotRules#added() added rules} themselves. */
  public List<HouseRule> addedRules() {
    return List.of(house.added.rules);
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
  public List<String> howToPlay() {
    return HowToPlay.of(house);
  }

  @Override
  public List<WhotMove> moves() {
    return house.added.moves;
  }

  @Override
  public WhotState start(Chance chance) {
    WhotKernel table = new WhotKernel(house, chance);
    table.start();
    return new WhotState(table, -1);
  }

  /** Begins a position from typed parts. */
  public WhotSetup setUp() {
    return new WhotSetup(house);
  }

  @Override
  public WhotState parsePosition(String text, Chance chance) {
    return new WhotState(
        PositionText.read(
            new WhotKernel(house, chance), Fields.parse(text, "a field of a whot position")),
        -1);
  }

  /** Also reads {@code Circle 7}, {@code circle7}, and {@code market} for {@code draw}. */
  @Override
  public WhotMove parseMove(String text) {
    return house.added.parse(text);
  }

  @Override
  public WhotView parseView(String text) {
    ViewText view = ViewText.parse(this, text);
    return new WhotView(
        PositionText.read(new WhotKernel(house, Chance.seeded(0)), view),
        view.forfeiter(),
        view.seat());
  }

  @Override
  public WhotEvent parseEvent(String text) {
    return EventText.read(text, house);
  }

  @Override
  public boolean canHappen(Event event) {
    return event instanceof WhotEvent own && own.canHappenAt(house);
  }

  @Override
  public int observationSize() {
    return Observation.size(house);
  }

  /** The lowest version that shows all that can happen under these rules. */
  @Override
  public int observationVersion() {
    return house.observationVersion;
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
    return new ChosenDraws(new WhotKernel(house, Chance.seeded(0)), ChosenDraws.DEAL);
  }

  @Override
  public Luck luck(State<?> state, Move move) {
    return ((WhotState) state).luck(move);
  }

  @Override
  public Memory newMemory() {
    return new WhotMemory(house);
  }

  @Override
  public Memory memoryOf(View view, List<? extends Event> events) {
    WhotMemory memory = new WhotMemory(house);
    ((WhotView) view).past(events).tell(memory);
    return memory;
  }

  @Override
  public BiConsumer<Simulator, Dice> sampler(
      View view, List<? extends Event> events, boolean infers) {
    return Guess.of((WhotView) view, events, infers);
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
