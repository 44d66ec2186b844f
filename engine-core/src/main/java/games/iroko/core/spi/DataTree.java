package games.iroko.core.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes Java's maps and lists of what it is written. */
final class DataTree implements DataWriter {
  /** Deeper than any data of a view. */
  private static final int DEEPEST = 16;

  private static final int ROOM_AT_TOP = 32;
  private static final int ROOM = 6;

  /** Holds the one value at the top. */
  final List<Object> top = new ArrayList<>(1);

  /** By depth, the map that is open there, or else the list. */
  private final @Nullable Members[] maps = new Members[DEEPEST];

  private final List<List<Object>> lists = new ArrayList<>(List.of(top));
  private int depth;

  @Override
  public void text(String key, String value) {
    whole(key, value);
  }

  @Override
  public void number(String key, int value) {
    whole(key, value);
  }

  @Override
  public void flag(String key, boolean value) {
    whole(key, value);
  }

  @Override
  public void whole(String key, Object value) {
    Members map = maps[depth];
    if (map == null) {
      lists.get(lists.size() - 1).add(value);
    } else {
      map.add(key, value);
    }
  }

  @Override
  public void map(String key) {
    Members map = new Members(depth == 0 ? ROOM_AT_TOP : ROOM);
    whole(key, map);
    maps[++depth] = map;
  }

  @Override
  public void list(String key) {
    List<Object> list = new ArrayList<>();
    whole(key, list);
    lists.add(list);
    maps[++depth] = null;
  }

  @Override
  public void end() {
    if (maps[depth--] == null) {
      lists.remove(lists.size() - 1);
    }
  }
}
