package games.iroko.core.spi;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A map of plain data, which keeps its few keys in order. It is filled several times faster than a
 * hash map, and searches its keys one by one.
 */
final class Members extends AbstractMap<String, Object> implements Serializable {
  private static final long serialVersionUID = 1;

  /** Each key, and then its value. */
  @SuppressWarnings("serial") // Plain data can be serialized.
  private Object[] pairs;

  /** The length of the part that is in use. */
  private int end;

  /** An empty map with room for so many keys. */
  Members(int room) {
    pairs = new Object[2 * room];
  }

  /** Adds a key that this map lacks, with a value that is plain data already. */
  Members add(String key, Object value) {
    if (end == pairs.length) {
      pairs = Arrays.copyOf(pairs, 2 * end + 8);
    }
    pairs[end++] = key;
    pairs[end++] = value;
    return this;
  }

  private int find(@Nullable Object key) {
    for (int at = 0; at < end; at += 2) {
      if (((String) pairs[at]).equals(key)) {
        return at;
      }
    }
    return -1;
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    int at = find(key);
    return at < 0 ? null : pairs[at + 1];
  }

  @Override
  public @Nullable Object put(String key, Object value) {
    int at = find(key);
    if (at < 0) {
      add(key, value);
      return null;
    }
    Object old = pairs[at + 1];
    pairs[at + 1] = value;
    return old;
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super Object> action) {
    for (int at = 0; at < end; at += 2) {
      action.accept((String) pairs[at], pairs[at + 1]);
    }
  }

  @Override
  public Set<Map.Entry<String, Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return end / 2;
      }

      @Override
      public Iterator<Map.Entry<String, Object>> iterator() {
        return new Walk();
      }
    };
  }

  private final class Walk implements Iterator<Map.Entry<String, Object>> {
    private int next;
    private boolean mayRemove;

    @Override
    public boolean hasNext() {
      return next < end;
    }

    @Override
    @SuppressWarnings("serial") // No entry is ever serialized.
    public Map.Entry<String, Object> next() {
      if (next >= end) {
        throw new NoSuchElementException();
      }
      mayRemove = true;
      next += 2;
      return new SimpleEntry<>((String) pairs[next - 2], pairs[next - 1]) {
        @Override
        public Object setValue(Object value) {
          put(getKey(), value);
          return super.setValue(value);
        }
      };
    }

    @Override
    public void remove() {
      if (!mayRemove) {
        throw new IllegalStateException();
      }
      mayRemove = false;
      System.arraycopy(pairs, next, pairs, next - 2, end - next);
      next -= 2;
      end -= 2;
    }
  }
}
