package games.iroko.core.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;

/**
 * Creates a file that only its owner can read. It is private from its first moment, since whoever
 * opened it earlier could read on.
 */
final class PrivateFile {
  private PrivateFile() {}

  static FileChannel create(Path path) throws IOException {
    if (Files.getFileAttributeView(path, PosixFileAttributeView.class) != null) {
      return open(
          path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    Path folder = path.resolveSibling(".");
    if (!Files.getFileStore(folder).supportsFileAttributeView(AclFileAttributeView.class)) {
      return open(path);
    }
    AccessList access = ownerOnly(folder);
    FileChannel channel = open(path, access);
    try {
      // Windows may have added what the folder hands down.
      Files.setAttribute(path, access.name(), access.value());
      return channel;
    } catch (IOException e) {
      channel.close();
      Files.delete(path);
      throw e;
    }
  }

  private static FileChannel open(Path path, FileAttribute<?>... access) throws IOException {
    return FileChannel.open(
        path, EnumSet.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), access);
  }

  /** Java can tell who will own a new file only from another new file. */
  private static AccessList ownerOnly(Path folder) throws IOException {
    Path sample = Files.createTempFile(folder, ".iroko-", ".part");
    try {
      return new AccessList(
          AclEntry.newBuilder()
              .setType(AclEntryType.ALLOW)
              .setPrincipal(Files.getOwner(sample))
              .setPermissions(AclEntryPermission.values())
              .build());
    } finally {
      Files.delete(sample);
    }
  }

  /** A Windows access list of one entry. */
  private static final class AccessList implements FileAttribute<List<AclEntry>> {
    private final AclEntry entry;

    AccessList(AclEntry entry) {
      this.entry = entry;
    }

    @Override
    public String name() {
      return "acl:acl";
    }

    @Override
    public List<AclEntry> value() {
      return Collections.singletonList(entry);
    }
  }
}
