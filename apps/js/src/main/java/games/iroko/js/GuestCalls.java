package games.iroko.js;

import games.iroko.core.Message;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Checks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What a client of an online table asks. */
public final class GuestCalls {
  private GuestCalls() {}

  /** The guest with a token, or a spectator for null. */
  @JSExport
  public static Object create(@Nullable String token) {
    return token == null ? Guest.spectator() : Guest.of(token);
  }

  /** The guest that wrote the text. */
  @JSExport
  public static Object fromText(String text) {
    return Guest.fromText(text);
  }

  /** All that the guest must remember. */
  @JSExport
  public static String toText(Object guest) {
    return ((Guest) guest).toText();
  }

  /** The message that joins. */
  @JSExport
  public static JSObject join(Object guest, String name, boolean takesBack) {
    return Plain.of(((Guest) guest).join(name, takesBack));
  }

  /** A guest with a token of its own. */
  @JSExport
  public static Object newcomer() {
    return Guest.newcomer();
  }

  /** What the guest must remember, without its updates. */
  @JSExport
  public static String brief(Object guest) {
    return ((Guest) guest).toBrief();
  }

  /** The message that takes the seat back. */
  @JSExport
  public static JSObject takeBack(Object guest) {
    return Plain.of(((Guest) guest).takeBack());
  }

  /** The message that asks for a rematch. */
  @JSExport
  public static JSObject rematch(Object guest) {
    return Plain.of(((Guest) guest).rematch());
  }

  /** The number of its attempt at a deal. */
  @JSExport
  public static double attempt(Object guest) {
    return (double) ((Guest) guest).attempt();
  }

  /** How often its table has gone back. */
  @JSExport
  public static int wentBack(Object guest) {
    return ((Guest) guest).wentBack();
  }

  /** Whether a machine made that update's move for a human. */
  @JSExport
  public static boolean isStandIn(Object guest, int update) {
    return ((Guest) guest).isStandIn(update);
  }

  /** The message that offers a move. */
  @JSExport
  public static JSObject move(Object guest, String move) {
    return Plain.of(((Guest) guest).move(move));
  }

  /** The message that leaves. */
  @JSExport
  public static JSObject leave(Object guest) {
    return Plain.of(((Guest) guest).leave());
  }

  /** The answer to a message, or null. Each value comes as text, beside its JavaScript type. */
  @JSExport
  public static @Nullable JSObject receive(
      Object guest, String[] keys, String[] types, String[] values) {
    Map<String, Object> message = new HashMap<>();
    for (int i = 0; i < keys.length; i++) {
      switch (types[i]) {
        case "string" -> message.put(keys[i], values[i]);
        case "number" -> message.put(keys[i], Double.valueOf(values[i]));
        case "boolean" -> message.put(keys[i], Boolean.valueOf(values[i]));
        default -> {}
      }
    }
    Map<String, Object> answer = ((Guest) guest).receive(message).orElse(null);
    return answer == null ? null : Plain.of(answer);
  }

  /** The number of the guest's last update, or -1. */
  @JSExport
  public static int seen(Object guest) {
    return ((Guest) guest).updates().size() - 1;
  }

  /** The data of the updates after that number. */
  @JSExport
  public static JSObject updatesSince(Object guest, int seen) {
    List<Update<?>> all = ((Guest) guest).updates();
    Checks.within("the last update seen", seen, -1, all.size() - 1);
    return Plain.each(all.subList(seen + 1, all.size()), Update::data);
  }

  /** Whether the deal was fair, or null if that is not known yet. */
  @JSExport
  public static @Nullable JSObject verdict(Object guest) {
    Map<String, Object> verdict = ((Guest) guest).verdict().map(Message::data).orElse(null);
    return verdict == null ? null : Plain.of(verdict);
  }

  /** The match of a record that is a fair deal under the seals, and any rules. */
  @JSExport
  public static Object verify(String record, String seals, @Nullable String rules) {
    FairDeal deal = FairDeal.under(seals);
    return (rules == null ? deal : deal.withRules(rules)).verify(record);
  }
}
