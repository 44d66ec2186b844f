package games.iroko.core.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Small operations on immutable lists. */
public final class Lists {
  private Lists() {}

  /** The same items as a subtype. */
  public static <T> List<T> cast(List<?> items, Class<T> type) {
    List<T> cast = new ArrayList<>(items.size());
    for (Object item : items) {
      cast.add(type.cast(item));
    }
    return Collections.unmodifiableList(cast);
  }

  /** The items and one more. */
  public static <T> List<T> plus(List<T> items, T last) {
    List<T> longer = new ArrayList<>(items);
    longer.add(last);
    return Collections.unmodifiableList(longer);
  }

  /** An unmodifiable list that reads an array. */
  public static List<Integer> of(int[] numbers) {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return numbers[index];
      }

      @Override
      public int size() {
        return numbers.length;
      }
    };
  }

  /** What a function makes of each item. */
  public static <T, R> List<R> map(List<? extends T> items, Function<T, R> each) {
    List<R> made = new ArrayList<>(items.size());
    for (T item : items) {
      made.add(each.apply(item));
    }
    return Collections.unmodifiableList(made);
  }
}
