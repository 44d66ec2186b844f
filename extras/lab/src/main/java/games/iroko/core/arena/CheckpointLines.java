package games.iroko.core.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.iroko.core.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a checkpoint's lines from the top, in bounded memory, and knows where each one lies. */
final class CheckpointLines {
  /** In bytes. A move takes one, and the stack trace of a fault at most half a million. */
  static final int LONGEST = 8 << 20;

  private final Path path;
  private final FileChannel channel;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).limit(0);
  private final ByteArrayOutputStream text = new ByteArrayOutputStream();
  private long position;
  private long start;
  private long number;
  private byte last;
  private boolean ended = true;

  CheckpointLines(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** The next line that is not one of the {@link Receipts}, unless it is cut short, or null. */
  @Nullable String next() throws IOException {
    String line = nextOrReceipt();
    while (line != null && ended && line.startsWith(Receipts.START)) {
      line = nextOrReceipt();
    }
    return line;
  }

  /** The next line that is not blank, whatever an editor has done to its ends, or null. */
  @Nullable String nextOrReceipt() throws IOException {
    while (fill()) {
      // The two characters of a Windows line end close one line.
      number += last == '\r' && buffer.get(buffer.position()) == '\n' ? 0 : 1;
      start = position;
      ended = false;
      text.reset();
      while (!ended && fill()) {
        takeFromBuffer();
      }
      String bare = text.toString(UTF_8).replace('\uFEFF', ' ').trim();
      if (!bare.isEmpty()) {
        return bare;
      }
    }
    return null;
  }

  private boolean fill() throws IOException {
    if (!buffer.hasRemaining()) {
      channel.read(buffer.clear(), position);
      buffer.flip();
    }
    return buffer.hasRemaining();
  }

  private void takeFromBuffer() {
    int from = buffer.position();
    while (!ended && buffer.hasRemaining()) {
      last = buffer.get();
      ended = last == '\n' || last == '\r';
    }
    position += buffer.position() - from;
    if (position - start > LONGEST) {
      throw refusal(
          "this line is over "
              + (LONGEST >> 20)
              + " MB, which no saved game is; delete from this line on to play those games again");
    }
    text.write(buffer.array(), from, buffer.position() - from);
  }

  /** Whether the latest line has a line end. */
  boolean isEnded() {
    return ended;
  }

  /** The offset in the file of the latest line. */
  long start() {
    return start;
  }

  /** A refusal that names the latest line. */
  BadInputException refusal(String why) {
    return new BadInputException(path + ":" + number + ": " + why);
  }
}
