package games.iroko.whyo;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.ViewText;
import java.util.List;

/**
 * The game of Whyo under one set of rules.
 *
 * <pre>{@code
 * var state = Whyo.game(WhyoRules.standard()).start();
 * state = state.play(Hole.A);
 * int counters = state.counters(Hole.C);
 * }</pre>
 */
public final class Whyo implements Game<WhyoView> {
  private final WhyoRules rules;

  // The rules as the kernel reads them on every move.

  final boolean takesPassingFours;

  final WhyoRules.Leftovers leftovers;
  final int rounds;
  final int quietLimit;

  /** Bit n says that a lap's last hole starts another if it holds n. */
  final long relayingCounts;

  /**
   * The mover's first hole, as a set, if a four there goes to the hole's owner. Otherwise empty.
   */
  final int guardedHoles;

  private Whyo(WhyoRules rules) {
    this.rules = rules;
    relayingCounts = rules.relay() ? ~((1L << 1) | (1L << 4)) : 0;
    takesPassingFours = rules.passingFours() == WhyoRules.PassingFours.OWNER;
    guardedHoles = rules.extraHoleFours() == WhyoRules.ExtraHoleFours.OWNER ? 1 : 0;
    leftovers = rules.leftovers();
    rounds = rules.rounds();
    quietLimit = rules.quietLimit();
  }

  /** The game with these rules. */
  public static Whyo game(WhyoRules rules) {
    return new Whyo(rules);
  }

  /**
   * The game with this rules text, such as {@code whyo murray}.
   *
   * @throws BadInputException for an unknown preset, option or value
   */
  public static Whyo game(String rules) {
    return game(WhyoRules.parse(rules));
  }

  /** The rules. */
  public WhyoRules rules() {
    return rules;
  }

  @Override
  public Settings settings() {
    return rules.settings;
  }

  @Override
  public int seats() {
    return 2;
  }

  @Override
  public String unit() {
    return "counters";
  }

  @Override
  public boolean usesChance() {
    return false;
  }

  @Override
  public List<String> howToPlay() {
    return HowToPlay.of(rules);
  }

  @Override
  public List<Hole> moves() {
    return Hole.ALL;
  }

  /** Starts a match. */
  public WhyoState start() {
    return new WhyoState(new Board(this), -1);
  }

  /** Starts a match. Whyo has no use for the chance. */
  @Override
  public WhyoState start(Chance chance) {
    return start();
  }

  /** Begins a position from typed parts. */
  public WhyoSetup setUp() {
    return new WhyoSetup(new Board(this));
  }

  /**
   * Reads a position, such as {@code holes=0,0,0,1,0,1,3,1,1,1,0,0 stores=20,20}.
   *
   * @throws BadInputException if the text is malformed or the position impossible
   */
  public WhyoState parsePosition(String text) {
    return new WhyoState(
        BoardText.read(this, Fields.parse(text, "a field of a whyo position")), -1);
  }

  @Override
  public WhyoState parsePosition(String text, Chance chance) {
    return parsePosition(text);
  }

  @Override
  public Hole parseMove(String text) {
    return Hole.parse(text);
  }

  @Override
  public WhyoView parseView(String text) {
    ViewText view = ViewText.parse(this, text);
    return new WhyoView(BoardText.read(this, view.fields()), view.forfeiter(), view.seat());
  }

  @Override
  public WhyoEvent parseEvent(String text) {
    return WhyoEvent.parse(text);
  }

  @Override
  public boolean canHappen(Event event) {
    return event instanceof WhyoEvent;
  }

  @Override
  public int observationSize() {
    return Observation.SIZE;
  }

  @Override
  public float[] observationLows() {
    return new float[Observation.SIZE];
  }

  @Override
  public float[] observationHighs() {
    return Observation.highs(this);
  }

  @Override
  public int[] observationOrder(int seat) {
    return Observation.order((int) Checks.within("a seat", seat, 0, 1));
  }

  @Override
  public int[] actionOrder(int seat) {
    return Observation.holeOrder((int) Checks.within("a seat", seat, 0, 1));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Whyo that && rules.equals(that.rules);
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
