package games.iroko.solver;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The right to build in a folder, which one thread of one process has at a time. */
final class FolderLock implements AutoCloseable {
  private static final int POLL_MILLIS = 100;

  /** Closing any channel to a file drops the process's lock on it, so only one may be open. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private @Nullable FileChannel channel;
  private boolean claimed;

  FolderLock(Path folder) throws IOException {
    path = folder.toRealPath().resolve("whyo.lock");
  }

  /** Waits for the lock, and says so once if it must. */
  void acquire(Crew crew, Runnable waiting) throws IOException {
    for (boolean first = true; !tryAcquire(); first = false) {
      if (first) {
        waiting.run();
      }
      crew.checkSignal();
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }

  private boolean tryAcquire() throws IOException {
    claimed = claimed || OPEN.add(path);
    if (claimed && channel == null) {
      channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }
    return channel != null && channel.tryLock() != null;
  }

  @Override
  public void close() throws IOException {
    try {
      if (channel != null) {
        channel.close();
      }
    } finally {
      if (claimed) {
        OPEN.remove(path);
      }
    }
  }
}
