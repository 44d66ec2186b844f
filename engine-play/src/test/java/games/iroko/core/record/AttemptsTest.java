package games.iroko.core.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.spi.Data;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A guest through deals that are called off, rematches, and a table that goes back. */
class AttemptsTest {
  private static final Game<?> GAME = Games.parse("pontoon");

  private Guest guest = Guest.of("t", FairDealTest.FIRST);

  private void reload() {
    guest = Guest.fromText(guest.toText());
  }

  private Optional<Map<String, Object>> table(long attempt, Object... more) {
    return guest.receive(Data.with(Data.of("type", "table", "attempt", attempt), more));
  }

  /** Goes through an attempt until the host has the share, and gives all the shares. */
  private String pledge(long attempt) {
    Object seal = table(attempt, "wantsSeal", true).orElseThrow().get("seal");
    String seals = FairDeal.seal(FairDealTest.HOST) + "," + seal + ",-";
    Object share =
        table(attempt, "seals", seals, "rules", "pontoon", "seat", 0, "wantsShare", true)
            .orElseThrow()
            .get("share");
    reload();
    return FairDealTest.HOST + "," + share + ",-";
  }

  private void send(Match<?> match) {
    for (Update<?> update : match.updatesSince(0, -1)) {
      guest.receive(
          Map.of("type", "update", "lean", update.lean(), "standIn", update.number() == 2));
    }
    reload();
  }

  private Message play(String shares) {
    Match<?> match = Match.start(GAME, FairDeal.chance(shares)).play(0, "stand").play(1, "stand");
    send(match);
    guest.receive(Map.of("type", "end", "record", match.withTag(FairDeal.TAG, shares).toRecord()));
    return guest.verdict().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "0, deal verified",
    "1, but an earlier deal was called off",
    "2, but 2 earlier deals were called off"
  })
  void aVerdictCountsTheDealsCalledOffWithItsShareAndARematchStartsAfresh(
      int calledOff, String verdict) {
    table(1);
    reload();
    for (int attempt = 0; attempt < calledOff; attempt++) {
      pledge(2 + attempt);
    }
    assertThat(play(pledge(8)).toString()).contains(verdict);
    assertThat(List.of(guest.isStandIn(1), guest.isStandIn(2))).containsExactly(false, true);
    String next = pledge(9);
    assertThat(guest.updates()).isEmpty();
    assertThat(guest.isStandIn(2)).isFalse();
    assertThat(play(next)).hasToString("deal verified");
  }

  @Test
  void goingBackIsCountedUntilTheNextGame() {
    String shares = pledge(1);
    Match<?> match = Match.start(GAME, FairDeal.chance(shares)).play(0, "draw-1");
    send(match);
    guest.receive(
        Map.of(
            "type",
            "update",
            "lean",
            Update.latest(match.play(1, "draw-1").play(0, "draw-1"), 0).lean()));
    table(1, "wentBack", true);
    assertThat(guest.view()).isEmpty();
    assertThat(play(shares)).hasToString("deal verified");
    assertThat(guest.updates()).hasSize(3);
    assertThat(guest.wentBack()).isEqualTo(1);
    table(2);
    assertThat(guest.wentBack()).isZero();
  }

  @Test
  void onlyASeatThatHasSeenNoSealsOffersOne() {
    pledge(1);
    assertThat(table(1, "wantsSeal", true)).isEmpty();
    guest = Guest.spectator();
    reload();
    assertThat(table(1, "wantsSeal", true)).isEmpty();
  }

  @Test
  void aSecretFixesTheSharesAndANewcomerHasItsOwn() {
    Guest twin = Guest.of("t", FairDealTest.FIRST);
    twin.receive(Map.of("type", "table", "attempt", 1));
    reload();
    table(1);
    assertThat(guest.join()).isEqualTo(twin.join()).containsEntry("takeBack", true);
    assertThat(guest.join("Ada", false)).contains(entry("name", "Ada"), entry("takeBack", false));
    assertThat(Guest.newcomer().join().get("token"))
        .isNotEqualTo(Guest.newcomer().join().get("token"));
    assertThat(List.of(guest.takeBack(), guest.rematch()))
        .hasToString("[{type=back}, {type=rematch}]");
  }
}
