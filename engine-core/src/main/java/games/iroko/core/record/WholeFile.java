package games.iroko.core.record;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.UUID;

/**
 * A UTF-8 file that is written whole or not at all. Text goes to a hidden file beside it, which
 * {@link #commit()} renames; closing without that leaves any old file as it was. Every failure is
 * an {@link UncheckedIOException} whose message names the file and the cause.
 */
public final class WholeFile implements AutoCloseable {
  private final String name;
  private final Path target;
  private final Path written;
  private final FileChannel channel;
  private final Writer out;

  private WholeFile(Path path, boolean secret) throws IOException {
    name = path.toString();
    boolean exists = Files.exists(path);
    // A pipe or a device must not be replaced, so it is written directly.
    boolean direct = exists && !Files.isRegularFile(path);
    if (exists && !Files.isWritable(path)) {
      throw new AccessDeniedException(name);
    }
    target = exists && !direct ? path.toRealPath() : path;
    written = direct ? target : target.resolveSibling(".iroko-" + UUID.randomUUID() + ".part");
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    // The file must be private from its first moment: whoever opens it earlier can read on.
    FileAttribute<?>[] mode =
        secret && old != null
            ? new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
            }
            : new FileAttribute<?>[0];
    channel =
        FileChannel.open(
            written,
            EnumSet.of(
                direct ? StandardOpenOption.APPEND : StandardOpenOption.CREATE_NEW,
                StandardOpenOption.WRITE),
            mode);
    out =
        new BufferedWriter(
            new OutputStreamWriter(Channels.newOutputStream(channel), StandardCharsets.UTF_8));
    if (exists && !direct && !secret && old != null) {
      Files.setPosixFilePermissions(written, old.readAttributes().permissions());
    }
  }

  /** Begins a file, and fails now if it could not be written later. */
  public static WholeFile create(Path path) {
    return create(path, false);
  }

  /** A secret file can be read only by its owner, where the file system has POSIX permissions. */
  static WholeFile create(Path path, boolean secret) {
    try {
      return new WholeFile(path, secret);
    } catch (IOException e) {
      throw FileErrors.of("write", path.toString(), e);
    }
  }

  /** Adds text. */
  public void write(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw FileErrors.of("write", name, e);
    }
  }

  /** Puts the finished file in place. */
  public void commit() {
    try {
      out.flush();
      if (!written.equals(target)) {
        channel.force(false);
        channel.close();
        Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw FileErrors.of("write", name, e);
    }
  }

  /** Discards whatever was not committed. */
  @Override
  public void close() {
    try {
      channel.close();
      if (!written.equals(target)) {
        Files.deleteIfExists(written);
      }
    } catch (IOException e) {
      throw FileErrors.of("write", name, e);
    }
  }
}
