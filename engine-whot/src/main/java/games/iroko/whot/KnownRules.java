package games.iroko.whot;

import games.iroko.core.spi.Services;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The rules that {@code with=} can name: those that jars list, and those that were registered. */
final class KnownRules {
  private static final Services<HouseRule> LISTED =
      new Services<>(loader -> ServiceLoader.load(HouseRule.class, loader));
  private static final List<HouseRule> REGISTERED = new ArrayList<>();

  private KnownRules() {}

  static synchronized void add(HouseRule rule) {
    REGISTERED.removeIf(known -> isSame(known, rule));
    REGISTERED.add(rule);
  }

  /** A rule that is both listed and registered, or whose code was loaded again, is no clash. */
  private static boolean isSame(HouseRule one, HouseRule other) {
    return one.getClass().getName().equals(other.getClass().getName())
        && one.name().equals(other.name())
        && one.sentence().equals(other.sentence());
  }

  private static synchronized List<HouseRule> all() {
    List<HouseRule> all = new ArrayList<>(LISTED.all());
    all.removeIf(listed -> REGISTERED.stream().anyMatch(rule -> isSame(listed, rule)));
    all.addAll(REGISTERED);
    return all;
  }

  /** Each name with its sentence, in order of name. */
  static Map<String, String> sentences() {
    Map<String, String> sentences = new TreeMap<>();
    all().forEach(rule -> sentences.put(rule.name(), rule.sentence()));
    return sentences;
  }

  /** The one rule with a name that is known. */
  static HouseRule named(String name) {
    List<HouseRule> rules = all();
    rules.removeIf(rule -> !rule.name().equals(name));
    if (rules.size() > 1) {
      throw AddedRules.clash(
          name, rules.size() + " different rules are named " + name + "; rename all but one");
    }
    return rules.get(0);
  }
}
