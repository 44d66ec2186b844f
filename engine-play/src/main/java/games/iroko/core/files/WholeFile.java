package games.iroko.core.files;

import games.iroko.core.spi.Text;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written whole or not at all. Text goes to a hidden file beside it, which {@link
 * #commit()} renames; closing without that leaves any old file as it was. A link is followed and
 * kept. A pipe, a device or an open descriptor such as {@code /dev/stdout} gets the text as it
 * comes. Every failure is an {@link UncheckedIOException} whose message names the file and the
 * cause.
 */
public final class WholeFile implements AutoCloseable {
  private static final int MOST_LINKS = 40;

  private final String name;
  private final Path target;
  private final Path written;

  /** Null for the process's own output streams, which are not ours to close. */
  private final @Nullable FileChannel channel;

  private final OutputStream out;
  private boolean kept;

  private WholeFile(Path path, boolean secret, String partName) throws IOException {
    name = path.toString();
    target = followLinks(path);
    boolean exists = Files.exists(target);
    boolean direct = isDescriptor(target) || (exists && !Files.isRegularFile(target));
    FileDescriptor stream = standardStream(target);
    if (exists && stream == null && !Files.isWritable(target)) {
      throw new AccessDeniedException(name);
    }
    written = direct ? target : target.resolveSibling(".iroko-" + partName + ".part");
    if (!direct) {
      Files.deleteIfExists(written);
    }
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (stream != null) {
      channel = null;
    } else if (direct) {
      channel = FileChannel.open(written, StandardOpenOption.APPEND);
    } else if (secret) {
      channel = PrivateFile.create(written);
    } else {
      channel = FileChannel.open(written, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }
    OutputStream bytes =
        channel != null ? Channels.newOutputStream(channel) : new FileOutputStream(stream);
    out = new BufferedOutputStream(bytes);
    if (exists && !direct && !secret && old != null) {
      Files.setPosixFilePermissions(written, old.readAttributes().permissions());
    }
  }

  /** Also follows a link to a file that is not there yet, and stops at a descriptor. */
  private static Path followLinks(Path path) throws IOException {
    Path at = path.toAbsolutePath();
    for (int links = 0; links < MOST_LINKS; links++) {
      Path folder = at.getParent();
      at = folder == null ? at : folder.toRealPath().resolve(at.getFileName());
      if (isDescriptor(at) || !Files.isSymbolicLink(at)) {
        return at;
      }
      at = at.resolveSibling(Files.readSymbolicLink(at));
    }
    throw new FileSystemException(path.toString(), null, "too many levels of symbolic links");
  }

  private static boolean isDescriptor(Path path) {
    return path.toString().matches("(/proc/\\d+(/task/\\d+)?|/dev)/fd/\\d+");
  }

  /** Opened anew, a redirected stream would get a position of its own, and be written over. */
  private static @Nullable FileDescriptor standardStream(Path path) throws IOException {
    if (!isDescriptor(path)
        || !path.startsWith(path.getFileSystem().getPath("/dev/fd").toRealPath())) {
      return null;
    }
    return path.endsWith("1") ? FileDescriptor.out : path.endsWith("2") ? FileDescriptor.err : null;
  }

  /** Writes one text, as {@link #create} and {@link #commit} do. */
  public static void write(Path path, boolean secret, String text) {
    try (WholeFile file = create(path, secret)) {
      file.write(text);
      file.commit();
    }
  }

  /** Begins a file, and fails now if it could not be written later. */
  public static WholeFile create(Path path) {
    return create(path, false);
  }

  /** A secret file can be read only by its owner, where the file system has permissions. */
  public static WholeFile create(Path path, boolean secret) {
    return create(path, secret, UUID.randomUUID().toString());
  }

  private static WholeFile create(Path path, boolean secret, String partName) {
    try {
      return new WholeFile(path, secret, partName);
    } catch (IOException e) {
      throw FileErrors.of("write", path.toString(), e);
    }
  }

  /**
   * Begins a file in a folder that the caller has locked. The hidden file always has the same name,
   * so a killed process leaves nothing behind for longer than until the next write.
   */
  public static WholeFile createUnderLock(Path path) {
    return create(path, false, "locked");
  }

  /** The file that a commit replaces, behind any links. Empty if the text is sent as it comes. */
  public Optional<Path> target() {
    return written.equals(target) ? Optional.empty() : Optional.of(target);
  }

  /** The stream that takes the bytes. It is closed with this file. */
  public OutputStream bytes() {
    return out;
  }

  /** Adds text, as UTF-8. */
  public void write(String text) {
    try {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileErrors.of("write", name, e);
    }
  }

  /**
   * Puts all the text on the disk, so that only the renaming is left. Prepare each of several files
   * before you commit any.
   */
  public void prepare() {
    try {
      out.flush();
      if (channel != null && !written.equals(target)) {
        channel.force(false);
      }
    } catch (IOException e) {
      throw FileErrors.of("write", name, e);
    }
  }

  /**
   * Puts the finished file in place. If that is refused, the text is kept, and the error says
   * where.
   */
  public void commit() {
    commitAs(target);
  }

  /** Like {@link #commit()}, under another name in the folder of the {@link #target()}. */
  public void commitAs(Path other) {
    prepare();
    if (channel != null && !written.equals(target)) {
      kept = true;
      try {
        channel.close();
        Files.move(written, target.resolveSibling(other), StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        String failure = FileErrors.of("replace", name, e).getMessage();
        throw new UncheckedIOException(failure + Text.printable("; the data is in " + written), e);
      }
      syncFolder();
    }
  }

  /** Puts the renaming on the disk, or a power cut could bring the old file back. */
  private void syncFolder() {
    try (FileChannel folder = FileChannel.open(target.resolveSibling("."))) {
      folder.force(true);
    } catch (IOException ignored) {
      // Windows and some network file systems cannot sync a folder. The file is in place anyway.
    }
  }

  /** Discards whatever was not committed. */
  @Override
  public void close() {
    try {
      if (channel != null) {
        channel.close();
      }
      if (!written.equals(target) && !kept) {
        Files.deleteIfExists(written);
      }
    } catch (IOException e) {
      throw FileErrors.of("write", name, e);
    }
  }
}
