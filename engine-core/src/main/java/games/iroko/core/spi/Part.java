package games.iroko.core.spi;

import java.util.List;

/** Some numbers of a {@link HiddenGame.Position}, under the name that they have in its text. */
final class Part {
  private static final String UNSEEN = "?";

  final String name;
  final int[] values;
  final int lowest;
  final int highest;

  Part(String name, int length, int lowest, int highest) {
    this.name = name;
    this.values = new int[(int) Checks.within("the length of " + name, length, 1, 10_000)];
    this.lowest = (int) Checks.within("the lowest value of " + name, lowest, 0, highest);
    this.highest = highest;
  }

  /** Reads its field, which may hide numbers only in a view. */
  void read(Fields fields, boolean ofView) {
    List<String> words = Text.split(fields.text(name), ',');
    Checks.within("the count of numbers in " + name, words.size(), values.length, values.length);
    for (int i = 0; i < values.length; i++) {
      values[i] =
          ofView && words.get(i).equals(UNSEEN)
              ? HiddenGame.Position.HIDDEN
              : (int) Checks.number("each of " + name, words.get(i), lowest, highest);
    }
  }

  List<Integer> list() {
    return Data.bySeat(values.length, i -> values[i]);
  }

  String text() {
    return Text.commas(
        Data.bySeat(
            values.length, i -> values[i] == HiddenGame.Position.HIDDEN ? UNSEEN : "" + values[i]));
  }
}
