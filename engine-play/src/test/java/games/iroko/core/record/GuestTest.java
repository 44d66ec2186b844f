package games.iroko.core.record;

import static games.iroko.core.record.FairDealTest.FIRST;
import static games.iroko.core.record.FairDealTest.GAME;
import static games.iroko.core.record.FairDealTest.HOST;
import static games.iroko.core.record.FairDealTest.MATCH;
import static games.iroko.core.record.FairDealTest.RECORD;
import static games.iroko.core.record.FairDealTest.RULES;
import static games.iroko.core.record.FairDealTest.SEALS;
import static games.iroko.core.record.FairDealTest.THIRD;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuestTest {
  private static Guest guest() {
    // As 0.3.0 saved a new guest.
    return Guest.fromText(
        "iroko-guest 1\ntoken=t\nshare=" + FIRST + "\nseals=\nrules=\nseat=-1\n\nend");
  }

  private static Map<String, Object> shown(String seals, String rules, int seat) {
    return Map.of(
        "type", "table", "seals", seals, "rules", rules, "seat", seat, "wantsShare", true);
  }

  @Test
  void aGuestGivesItsShareForOneTableOnlyEvenAfterAReload() {
    Guest guest = guest();
    assertThat(guest.receive(shown(SEALS, RULES, 0)).orElseThrow()).containsEntry("share", FIRST);
    Guest reloaded = Guest.fromText(guest.toText());
    assertThat(reloaded.receive(shown(SEALS, RULES, 0))).isPresent();
    for (Map<String, Object> changed :
        List.of(
            shown(FairDeal.seal(THIRD) + SEALS.substring(64), RULES, 0),
            shown(SEALS, RULES + " draws=4", 0),
            shown(SEALS, RULES, 2))) {
      assertThatThrownBy(() -> reloaded.receive(changed)).hasMessageContaining("the host changed");
    }
  }

  @Test
  void aGuestKeepsItsShareUnlessItsSealStandsAtItsSeat() {
    for (int seat : List.of(-2, -1, 1, 2, 3)) {
      assertThat(guest().receive(shown(SEALS, RULES, seat))).isEmpty();
    }
  }

  @Test
  void aHostCannotRewriteWhatAGuestSawBeforeItReloaded() {
    Guest guest = guest();
    guest.receive(shown(SEALS, RULES, 0));
    guest.receive(
        Map.of(
            "type",
            "update",
            "lean",
            Update.latest(Match.start(GAME, Chance.seeded(3)), 0).lean()));
    Guest reloaded = Guest.fromText(guest.toText());
    for (Update<?> update : MATCH.updatesSince(0, -1)) {
      reloaded.receive(Map.of("type", "update", "lean", update.lean()));
    }
    assertThat(reloaded.verdict()).isEmpty();
    reloaded.receive(Map.of("type", "end", "record", RECORD));
    assertThat(reloaded.verdict().orElseThrow().code()).isEqualTo("wrong-move");
  }

  @Test
  void aGuestsTextThatIsCutShortIsRefused() {
    Guest guest = guest();
    guest.receive(Map.of("type", "update", "lean", MATCH.updatesSince(0, -1).get(0).lean()));
    String text = guest.toText();
    assertThat(Guest.fromText(text.replace("\n", "\r\n") + "\r\n").toText()).isEqualTo(text);
    for (int length = 0; length < text.length(); length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> Guest.fromText(cut)).isInstanceOf(BadInputException.class);
    }
  }

  private static Map<String, Object> sent(Update<?> update) {
    return Map.of("type", "update", "lean", update.lean());
  }

  private static Guest afterTheGame(Guest guest, Match<?> match, int seat, String record) {
    match.updatesSince(seat, -1).forEach(update -> guest.receive(sent(update)));
    guest.receive(Map.of("type", "end", "record", record));
    return guest;
  }

  @Test
  void oneChangedCharacterIsABadSave() {
    Guest guest = guest();
    guest.receive(sent(MATCH.updatesSince(0, -1).get(0)));
    for (String text : List.of(guest.toText(), guest.toBrief())) {
      for (int at = 0; at < text.length(); at++) {
        String changed =
            text.substring(0, at) + (text.charAt(at) == '1' ? '2' : '1') + text.substring(at + 1);
        assertThatThrownBy(() -> Guest.fromText(changed))
            .isInstanceOfSatisfying(
                BadInputException.class, e -> assertThat(e.message().code()).isEqualTo("bad-save"));
      }
    }
  }

  @Test
  void aBriefHoldsNoUpdateButKnowsWhenTheyComeBackChanged() {
    Guest guest = guest();
    MATCH.at(3).updatesSince(0, -1).forEach(update -> guest.receive(sent(update)));
    assertThat(guest.toBrief()).hasSizeLessThan(400);
    for (int seat : List.of(0, 1)) {
      Guest reloaded = Guest.fromText(guest.toBrief());
      assertThat(reloaded.join())
          .contains(entry("seen", -1), entry("had", 3), entry("check", Guest.checkOf(MATCH, 0, 3)));
      Match<?> shown = seat == 0 ? MATCH.at(3) : MATCH.at(2).forfeit(0);
      shown.updatesSince(0, -1).forEach(update -> reloaded.receive(sent(update)));
      assertThat(reloaded.wentBack()).isEqualTo(seat);
    }
  }

  @Test
  void eachAttemptHasANewShareAndAnOldOneIsIgnored() {
    Guest guest = guest();
    Object first =
        guest
            .receive(Map.of("type", "table", "attempt", 5, "wantsSeal", true))
            .orElseThrow()
            .get("seal");
    assertThat(guest.receive(Map.of("type", "table", "attempt", 4, "wantsSeal", true))).isEmpty();
    assertThat(guest.receive(Map.of("type", "table", "attempt", 5, "wantsSeal", true)))
        .contains(Map.of("type", "seal", "seal", first, "attempt", 5L));
    assertThat(guest.receive(Map.of("type", "table", "attempt", 4, "wentBack", true))).isEmpty();
    assertThat(List.of(FairDeal.seal(FIRST), first, guest.join().get("seal")))
        .doesNotHaveDuplicates();
    assertThat(List.of(guest.attempt(), (long) guest.wentBack())).containsExactly(4L, 1L);
    assertThat(guest.receive(Map.of("type", "ping", "id", "x")))
        .contains(Map.of("type", "pong", "id", "x"));
  }

  @Test
  void aGuestSaysWhoItIsAndWhatItHasSeen() {
    Guest guest = guest();
    assertThat(guest.view()).isEmpty();
    assertThat(guest.join())
        .contains(
            entry("type", "join"),
            entry("seen", -1),
            entry("token", "t"),
            entry("seal", FairDeal.seal(FIRST)));
    assertThat(Guest.spectator().join())
        .isEqualTo(Map.of("type", "join", "seen", -1, "attempt", 0L, "had", -1, "check", "0"));
    MATCH.at(3).updatesSince(0, -1).forEach(update -> guest.receive(sent(update)));
    assertThat(guest.move("stand")).isEqualTo(Map.of("type", "move", "move", "stand", "seen", 3));
    assertThat(guest.leave()).isEqualTo(Map.of("type", "leave"));
  }

  @Test
  void updatesMayComeTwiceOrOutOfOrder() {
    List<? extends Update<?>> updates = MATCH.at(3).updatesSince(0, -1);
    Guest guest = guest();
    List<Integer> held = new ArrayList<>();
    for (int number : List.of(2, 0, 0, 3, 1, 2)) {
      assertThat(guest.receive(sent(updates.get(number)))).isEmpty();
      held.add(guest.updates().size());
    }
    assertThat(held).containsExactly(0, 1, 1, 1, 4, 4);
    assertThat(guest.updates()).isEqualTo(updates);
    assertThat(guest.view()).contains(MATCH.at(3).view(0));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, verified", "0, 2, not-sealed", "2, 2, not-sealed"})
  void onlyTheSeatWhoseShareWasDealtInVerifies(int shownSeat, int sentSeat, String verdict) {
    Guest guest = guest();
    guest.receive(shown(SEALS, RULES, shownSeat));
    assertThat(afterTheGame(guest, MATCH, sentSeat, RECORD).verdict().map(Message::code))
        .contains(verdict);
  }

  @Test
  void thereIsNoVerdictBeforeTheEndOrWithoutChance() {
    assertThat(afterTheGame(guest(), MATCH.at(3), 0, RECORD).verdict()).isEmpty();
    Match<?> open = Match.fromRecord("[Rules \"pebbles heap=1\"] take-1");
    assertThat(afterTheGame(guest(), open, 0, open.toRecord()).verdict()).isEmpty();
  }

  @Test
  void theLastSeatGivesItsShareButOnlyWhenItIsAskedAndASpectatorHasNone() {
    String seals = FairDeal.seal(HOST) + ",-,-," + FairDeal.seal(FIRST);
    Map<String, Object> table = new HashMap<>(shown(seals, RULES, 2));
    assertThat(guest().receive(table)).contains(Map.of("type", "share", "share", FIRST));
    assertThat(Guest.spectator().receive(table)).isEmpty();
    table.put("wantsShare", false);
    assertThat(guest().receive(table)).isEmpty();
  }

  @Test
  void whatIsMalformedIsRefusedAndWhatIsNewIsIgnored() {
    for (String token : List.of("", "two words", "line\n")) {
      assertRefused(() -> Guest.of(token), "a token is one word");
    }
    assertRefused(() -> guest().receive(Map.of()), "lacks its type");
    assertRefused(() -> guest().receive(Map.of("type", "update", "lean", 7)), "lacks its lean");
    assertThat(guest().receive(Map.of("type", "chat"))).isEmpty();
  }
}
