package games.iroko.js;

import games.iroko.core.record.GameRecord;
import games.iroko.core.record.RecordReader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What the package asks to read records. */
public final class RecordCalls {
  private RecordCalls() {}

  /** A reader of a file's text, which messages call by the name. */
  @JSExport
  public static Object reader(String name, String text) {
    return RecordReader.of(name, text);
  }

  /** The reader's next record, or null after the last. */
  @JSExport
  public static @Nullable Object next(Object reader) {
    return ((RecordReader) reader).next().orElse(null);
  }

  /** The reader's only record. */
  @JSExport
  public static Object only(Object reader) {
    return ((RecordReader) reader).only();
  }

  /** The file and line at which the record starts. */
  @JSExport
  public static String place(Object record) {
    return ((GameRecord) record).place();
  }

  /** The value of a tag, or null. */
  @JSExport
  public static @Nullable String tag(Object record, String name) {
    return ((GameRecord) record).tag(name).orElse(null);
  }

  /** What may be a slip in the record. */
  @JSExport
  public static JSObject warnings(Object record) {
    return Plain.of(((GameRecord) record).warnings());
  }

  /** The match that the record holds. */
  @JSExport
  public static Object replay(Object record) {
    return ((GameRecord) record).replay();
  }
}
