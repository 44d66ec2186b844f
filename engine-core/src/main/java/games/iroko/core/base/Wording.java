package games.iroko.core.base;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The English of refusals that several packages make. */
public final class Wording {
  private Wording() {}

  /** "x is not a game; choose whot or whyo". */
  public static String unknown(String word, String what, Collection<?> choices) {
    List<?> all = new ArrayList<>(choices);
    int last = all.size() - 1;
    String choose =
        last < 0
            ? "there are none"
            : "choose "
                + Words.join(", ", all.subList(0, last))
                + (last > 0 ? " or " : "")
                + all.get(last);
    return Escapes.quote(word) + " is not " + what + "; " + choose;
  }

  /** What is wrong with text that should be a view, and has no bar. */
  public static String notAView(String text) {
    return Escapes.quote(text) + " is not a view: that is rules text, then |, then fields";
  }
}
