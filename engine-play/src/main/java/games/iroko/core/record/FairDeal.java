package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.spi.CheckReturnValue;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks that nobody chose the cards of a game, not even its host.
 *
 * <p>The host and each human seat draw a secret <em>share</em>, and all are shown its <em>seal</em>
 * before any share is given up. The shares together make the key that deals. Afterwards the record
 * lists them, and anyone who kept the seals can check it:
 *
 * <pre>{@code
 * Match<?> match = FairDeal.under(seals).withRules(rules).verify(record);
 * }</pre>
 *
 * <p>This does not prove that the host kept the cards secret. A {@link Guest} does all of a seat's
 * part by itself. Immutable.
 */
public final class FairDeal {
  /** The name of the record's tag that lists the shares. */
  public static final String TAG = "Shares";

  private final List<String> seals;
  private final @Nullable String rules;
  private final List<Update<?>> updates;

  private FairDeal(List<String> seals, @Nullable String rules, List<Update<?>> updates) {
    this.seals = seals;
    this.rules = rules;
    this.updates = updates;
  }

  /** A new share: 32 secret random bytes, as 64 hex digits. Use it for one game only. */
  public static String newShare() {
    return Chance.secure().key().orElseThrow(IllegalStateException::new);
  }

  /**
   * The seal of a share, which is its SHA-256 as 64 hex digits.
   *
   * @throws BadInputException if the share is not 64 hex digits
   */
  public static String seal(String share) {
    return Shares.seal(share);
  }

  /**
   * The chance that deals for these shares, which are listed as {@link #under seals} are.
   *
   * @throws BadInputException if the list is malformed
   */
  public static Chance chance(String shares) {
    return Chance.keyed(Shares.key(Shares.require(shares, "the shares")));
  }

  /**
   * A check against the seals that were shown before the deal.
   *
   * @param seals the host's and then one for each seat, with {@code -} for a machine and commas
   *     between
   * @throws BadInputException if the list is malformed
   */
  public static FairDeal under(String seals) {
    return new FairDeal(Shares.require(seals, "the seals"), null, List.of());
  }

  /**
   * This check, and also that the game had the rules that were shown with the seals.
   *
   * @throws BadInputException if the text is not the rules of a game
   */
  @CheckReturnValue
  public FairDeal withRules(String shown) {
    return new FairDeal(seals, Games.parse(shown).toString(), updates);
  }

  /**
   * This check, and also that the moves replay to the updates that one seat got, up to its last.
   */
  @CheckReturnValue
  public FairDeal withUpdates(List<? extends Update<?>> sent) {
    return new FairDeal(seals, rules, List.copyOf(sent));
  }

  /** Like {@link #verify(GameRecord)}, for the text of one record. */
  public Match<?> verify(String record) {
    return verify(RecordReader.of("record", record).only());
  }

  /**
   * Replays a record that passes the check.
   *
   * @throws BadInputException that names the first thing which does not fit, with the code {@code
   *     no-shares}, {@code wrong-share}, {@code wrong-key}, {@code set-position}, {@code
   *     other-rules} or {@code wrong-move}, or as {@link GameRecord#replay()} does
   */
  public Match<?> verify(GameRecord record) {
    Optional<List<String>> shares = record.tag(TAG).flatMap(Shares::parse);
    if (!shares.isPresent()) {
      record.replay(); // The tag may be lost to a fault in the text, which says more.
      throw misfit(record, Message.of("no-shares", "the record has no list of Shares"));
    }
    // The tags come first: after a wrong one, a replay would blame some innocent move.
    try {
      checkShares(shares.get());
      Shares.requireKey(shares.get(), record.tag(Tags.KEY));
      checkStart(record);
    } catch (BadInputException e) {
      throw misfit(record, e.message());
    }
    Match<?> match = record.replay();
    int unlike = firstUnlike(match);
    if (unlike >= 0) {
      String what = unlike == 0 ? "the deal" : "move " + unlike;
      throw misfit(
          record,
          Message.of("wrong-move", what + " is not what this seat was sent", "moveNumber", unlike));
    }
    return match;
  }

  private void checkShares(List<String> shares) {
    for (int i = 0; i < Math.max(shares.size(), seals.size()); i++) {
      if (i >= Math.min(shares.size(), seals.size()) || !fits(shares.get(i), seals.get(i))) {
        String whose = i == 0 ? "the host's" : "seat " + (i - 1) + "'s";
        throw new BadInputException(
            Message.of("wrong-share", whose + " share does not fit its seal", "seat", i - 1));
      }
    }
  }

  private static boolean fits(String share, String seal) {
    return seal.equals(share.equals(Shares.MACHINE) ? share : Shares.seal(share));
  }

  private void checkStart(GameRecord record) {
    if (record.tag(Tags.POSITION).isPresent()) {
      throw new BadInputException(
          Message.of("set-position", "the game began from a Position, which can choose the cards"));
    }
    record.tag(Tags.RULES).map(Games::parse).ifPresent(this::checkRules);
  }

  private void checkRules(Game<?> played) {
    boolean differ = rules != null && !rules.equals(played.toString());
    if (differ || played.seats() != seals.size() - 1) {
      String shown = differ ? "'" + rules + "'" : "for " + (seals.size() - 1) + " seats";
      throw new BadInputException(
          Message.of(
              "other-rules",
              "the record's rules are '" + played + "', but those shown were " + shown,
              "rules",
              played,
              "expected",
              Optional.ofNullable(rules)));
    }
  }

  /** The number of the first update that the match does not give, or -1. */
  private int firstUnlike(Match<?> match) {
    if (updates.isEmpty()) {
      return -1;
    }
    List<? extends Update<?>> replayed = match.updatesSince(updates.get(0).view().seat(), -1);
    int next = 0;
    for (Update<?> sent : updates) {
      int number = sent.number();
      if (number >= replayed.size() || !replayed.get(number).equals(sent)) {
        return number;
      }
      next = number + 1;
    }
    return next < replayed.size() ? next : -1;
  }

  private static BadInputException misfit(GameRecord record, Message cause) {
    return new BadInputException(cause.within(record.place() + ": not a fair deal: " + cause));
  }
}
