package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each way in which a host could cheat is named. The digests are those of {@code sha256sum}. */
class FairDealTest {
  private static final String HOST = "00".repeat(32);
  private static final String FIRST = "ab".repeat(32);
  private static final String THIRD = "f1".repeat(32);
  private static final String SHARES = HOST + "," + FIRST + ",-," + THIRD;
  private static final String SEALS =
      "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925,"
          + "9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885,-,"
          + "d402dea3bf625a1c776a8c0632d226fde81406c22295cf0971b52c59902708f7";
  private static final String KEY =
      "ce145393bfd665f0bae501f1e85c261e0597eaf91d77b3c9bc46e6762468947f";
  private static final String RULES = "whot players=3";
  private static final Game<?> GAME = Games.parse(RULES);
  private static final Match<?> MATCH = played(Match.start(GAME, FairDeal.chance(SHARES)));
  private static final String RECORD = MATCH.withTag(FairDeal.TAG, SHARES).toRecord();
  private static final FairDeal SHOWN = FairDeal.under(SEALS).withRules(RULES);

  private static Match<?> played(Match<?> start) {
    Match<?> match = start;
    while (!match.state().isOver()) {
      match = match.play(match.state().legalMoves().get(0));
    }
    return match;
  }

  private static void assertMisfit(FairDeal check, String record, String code, String words) {
    BadInputException misfit =
        catchThrowableOfType(BadInputException.class, () -> check.verify(record));
    assertThat(misfit).hasMessageContaining(words);
    assertThat(misfit.message().code()).isEqualTo(code);
    assertThat(misfit.message().data().toString()).doesNotContainPattern("\\w{64}");
  }

  @Test
  void theKeyIsTheDigestOfTheSharesAndASealIsTheDigestOfOne() {
    assertThat(FairDeal.chance(SHARES).key()).contains(KEY);
    assertThat(SEALS).startsWith(FairDeal.seal(HOST)).endsWith(FairDeal.seal(THIRD));
  }

  @Test
  void anHonestGameVerifiesHoweverItsSealsAreTyped() {
    assertThat(SHOWN.withUpdates(MATCH.updatesSince(2, -1)).verify(RECORD).moves())
        .isEqualTo(MATCH.moves());
    String typed = " " + SEALS.toUpperCase(Locale.ROOT).replace(",", ", ").replace('-', '–') + "\n";
    assertThat(FairDeal.under(typed).withRules("Whot  players = 3").verify(RECORD).length())
        .isEqualTo(MATCH.length());
    assertThatThrownBy(() -> FairDeal.under(SEALS.substring(1))).hasMessageContaining("the seals");
  }

  @Test
  void aShareThatDoesNotFitIsNamed() {
    assertMisfit(SHOWN, RECORD.replace(HOST, FIRST), "wrong-share", "the host's share");
    assertMisfit(SHOWN, RECORD.replace(THIRD, HOST), "wrong-share", "seat 2's share");
    assertMisfit(SHOWN, RECORD.replace(FIRST, "-"), "wrong-share", "seat 0's share");
    assertMisfit(SHOWN, RECORD.replace(",-,", "," + HOST + ","), "wrong-share", "seat 1's share");
    assertMisfit(SHOWN, RECORD.replace(THIRD, THIRD + "," + HOST), "wrong-share", "seat 3's share");
    assertMisfit(SHOWN, RECORD.replace("," + THIRD, ""), "wrong-share", "seat 2's share");
    assertMisfit(SHOWN, MATCH.toRecord(), "no-shares", "Shares");
  }

  @Test
  void aKeyOrSeedOfTheHostsChoosingIsNamed() {
    for (Chance chosen : List.of(Chance.keyed(HOST), Chance.seeded(7))) {
      String record =
          "[Shares \"" + SHARES + "\"]\n" + played(Match.start(GAME, chosen)).toRecord();
      assertMisfit(SHOWN, record, "wrong-key", "Key");
    }
  }

  @Test
  void sharesThatDoNotGiveTheKeyAreNeitherReadNorWritten() {
    String forged = RECORD.replace(HOST, FIRST);
    for (String record :
        List.of(forged, forged.replace("Shares", "SHARES").replace(",-,", ", -, "))) {
      assertThatThrownBy(() -> Match.fromRecord(record))
          .hasMessageMatching("record:\\d+: the Shares do not give the Key.*");
    }
    assertThatThrownBy(() -> Match.start(GAME, Chance.seeded(1)).withTag("Shares", SHARES))
        .hasMessageContaining("do not give the Key");
  }

  @Test
  void aSharesTagInAnyOtherFormIsTheUsersOwn() {
    for (String own : List.of("", "60,40", "-,-,-", HOST, "Ada 3, Bisi 2", SHARES + " each")) {
      assertThat(Match.fromRecord(MATCH.withTag("Shares", own).toRecord()).tag("Shares"))
          .contains(own);
    }
  }

  @Test
  void aPositionIsNamedThoughTheKeyIsHonest() {
    String position = "hands=whot/circle-1/star-2 top=circle-7 next=cross-3";
    Match<?> stacked = played(Match.start(GAME, position, FairDeal.chance(SHARES)));
    assertMisfit(SHOWN, stacked.withTag("Shares", SHARES).toRecord(), "set-position", "Position");
  }

  @Test
  void otherRulesAreNamed() {
    assertMisfit(SHOWN, RECORD.replace(RULES, RULES + " hand=4"), "other-rules", "hand=4");
    assertMisfit(FairDeal.under(SEALS), RECORD.replace(RULES, "whot"), "other-rules", "3 seats");
  }

  @Test
  void aMoveThatTheSeatWasNotSentIsNamed() {
    Match<?> other = played(MATCH.at(4).leave(1));
    assertMisfit(SHOWN.withUpdates(other.updatesSince(0, -1)), RECORD, "wrong-move", "move 5 ");
    assertMisfit(
        SHOWN.withUpdates(MATCH.at(6).updatesSince(0, -1)), RECORD, "wrong-move", "move 7 ");
    String shorter = MATCH.at(6).withTag("Shares", SHARES).toRecord();
    assertMisfit(SHOWN.withUpdates(MATCH.updatesSince(0, -1)), shorter, "wrong-move", "move 7 ");
    Match<?> otherCards = Match.start(GAME, Chance.seeded(1));
    assertMisfit(
        SHOWN.withUpdates(otherCards.updatesSince(0, -1)), RECORD, "wrong-move", "the deal");
  }

  private static Guest guest() {
    return Guest.fromText(Guest.of("t").toText().replaceFirst("share=\\w+", "share=" + FIRST));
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
            shown(SEALS, RULES + " hand=4", 0),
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
            Update.latest(Match.start(GAME, Chance.seeded(1)), 0).lean()));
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
}
