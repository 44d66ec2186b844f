package games.iroko.whot;

/** The third layer of the kernel: what a player may read of a deal. It changes nothing. */
abstract sealed class Readings extends Deal implements WhotSimulator permits WhotKernel {
  Readings(CompiledRules house) {
    super(house);
  }

  @Override
  public int seats() {
    return hands.length;
  }

  @Override
  public int turn() {
    return turn;
  }

  @Override
  public long hand(int seat) {
    return CardSet.plays(hands[seat]);
  }

  @Override
  public int handSize(int seat) {
    return CardSet.size(hands[seat]);
  }

  @Override
  public int whots(int seat) {
    return CardSet.whots(hands[seat]);
  }

  @Override
  public int topAction() {
    return top == CompiledRules.OPENING_WHOT ? -1 : top;
  }

  @Override
  public int debt() {
    return debt;
  }

  @Override
  public long playableOn(int topAction, boolean owing) {
    return house.allows(
            (topAction < 0 ? CompiledRules.OPENING_WHOT : topAction)
                + (owing ? CompiledRules.OWING : CompiledRules.USUAL))
        & Actions.PLAYS;
  }

  @Override
  public long playableAfter(int action) {
    return house.playableAfter(action);
  }

  @Override
  public long cardsThatSkip() {
    return house.skips();
  }

  @Override
  public int playing() {
    return ring;
  }

  @Override
  public long pile() {
    return CardSet.plays(pile);
  }

  @Override
  public int supply() {
    return CardSet.size(reshuffled < house.reshuffles ? market + pile : market);
  }

  @Override
  public long deck() {
    return CardSet.plays(house.deck);
  }

  @Override
  public long cardsBearing(Command command) {
    return house.bearing(command);
  }

  @Override
  public long cardsThatRepeatTurn() {
    return house.repeatTurn(Integer.bitCount(ring));
  }
}
