package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Each way in which a host could cheat is named. The digests are those of {@code sha256sum}. */
class FairDealTest {
  static final String HOST = "00".repeat(32);
  static final String FIRST = "ab".repeat(32);
  static final String THIRD = "f1".repeat(32);
  private static final String SHARES = HOST + "," + FIRST + ",-," + THIRD;
  static final String SEALS =
      "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925,"
          + "9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885,-,"
          + "d402dea3bf625a1c776a8c0632d226fde81406c22295cf0971b52c59902708f7";
  private static final String KEY =
      "ce145393bfd665f0bae501f1e85c261e0597eaf91d77b3c9bc46e6762468947f";
  static final String RULES = "pontoon seats=3";
  static final Game<?> GAME = Games.parse(RULES);
  static final Match<?> MATCH = played(Match.start(GAME, FairDeal.chance(SHARES)));
  static final String RECORD = MATCH.withTag(FairDeal.TAG, SHARES).toRecord();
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
    assertThat(FairDeal.under(typed).withRules("Pontoon  seats = 3").verify(RECORD).length())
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
    String position = "totals=6,1,1 drawn=0,0,0 stood=0,0,0 next=0";
    Match<?> stacked = played(Match.start(GAME, position, FairDeal.chance(SHARES)));
    assertMisfit(SHOWN, stacked.withTag("Shares", SHARES).toRecord(), "set-position", "Position");
  }

  @Test
  void otherRulesAreNamed() {
    assertMisfit(SHOWN, RECORD.replace(RULES, RULES + " draws=4"), "other-rules", "draws=4");
    assertMisfit(FairDeal.under(SEALS), RECORD.replace(RULES, "pontoon"), "other-rules", "3 seats");
  }

  @Test
  void aMoveThatTheSeatWasNotSentIsNamed() {
    Match<?> other = played(MATCH.at(4).play(1, "stand"));
    assertMisfit(SHOWN.withUpdates(other.updatesSince(0, -1)), RECORD, "wrong-move", "move 5 ");
    assertMisfit(
        SHOWN.withUpdates(MATCH.at(6).updatesSince(0, -1)), RECORD, "wrong-move", "move 7 ");
    String shorter = MATCH.at(6).withTag("Shares", SHARES).toRecord();
    assertMisfit(SHOWN.withUpdates(MATCH.updatesSince(0, -1)), shorter, "wrong-move", "move 7 ");
    Match<?> otherCards = Match.start(GAME, Chance.seeded(3));
    assertMisfit(
        SHOWN.withUpdates(otherCards.updatesSince(0, -1)), RECORD, "wrong-move", "the deal");
  }

  @Test
  void aShareIsSixtyFourHexDigitsAndNewEachTime() {
    assertThat(FairDeal.newShare()).matches("[0-9a-f]{64}").isNotEqualTo(FairDeal.newShare());
    for (String bad : List.of("", FIRST + "a", "g" + FIRST.substring(1))) {
      assertRefused(() -> FairDeal.seal(bad), "a share must be exactly 64 hex digits");
    }
    for (String bad : List.of(HOST + "," + FIRST, "-," + FIRST + "," + THIRD, SHARES + ",x")) {
      assertRefused(() -> FairDeal.chance(bad), "the shares must be the host's and then one");
    }
  }

  @Test
  void aMisfitNamesItsPlaceAndItsSeat() {
    BadInputException misfit =
        catchThrowableOfType(
            BadInputException.class, () -> SHOWN.verify(RECORD.replace(THIRD, HOST)));
    assertThat(misfit)
        .hasMessage("record:1: not a fair deal: seat 2's share does not fit its seal");
    assertThat(misfit.message().data().toString()).contains("seat=2");
    assertRefused(() -> SHOWN.verify(MATCH.toRecord().replace("draw-1", "fold")), "'fold'");
  }
}
