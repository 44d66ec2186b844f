package games.iroko.core.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import games.iroko.core.files.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * Lines of a checkpoint that hold the SHA-256 of each file that its run wrote, so that the run
 * knows its own output when it goes on. Use them before or after a run, not during it.
 */
final class Receipts {
  static final String START = "wrote ";

  private Receipts() {}

  /** Whether a file is, byte for byte, one that was {@linkplain #add noted} in a checkpoint. */
  static boolean has(Path checkpoint, Path output) {
    if (!Files.isRegularFile(checkpoint)) {
      return false;
    }
    String receipt = receipt(output);
    try (FileChannel channel = FileChannel.open(checkpoint, READ)) {
      CheckpointLines lines = new CheckpointLines(checkpoint, channel);
      String line = lines.nextOrReceipt();
      while (line != null && !line.equals(receipt)) {
        line = lines.nextOrReceipt();
      }
      return line != null;
    } catch (IOException e) {
      throw FileErrors.of("read", checkpoint.toString(), e);
    }
  }

  /**
   * Notes a file in a checkpoint, unless another run has the checkpoint or its last line is cut
   * short. Such a line must stay last, to be dropped.
   */
  static void add(Path checkpoint, Path output) {
    ByteBuffer line = ByteBuffer.wrap((receipt(output) + "\n").getBytes(UTF_8));
    try (FileChannel channel = FileChannel.open(checkpoint, READ, WRITE)) {
      ByteBuffer last = ByteBuffer.allocate(1);
      if (channel.tryLock() != null
          && channel.read(last, Math.max(0, channel.size() - 1)) == 1
          && last.get(0) == '\n') {
        while (line.hasRemaining()) {
          channel.write(line, channel.size());
        }
      }
    } catch (IOException e) {
      throw FileErrors.of("keep a checkpoint in", checkpoint.toString(), e);
    }
  }

  private static String receipt(Path output) {
    try (InputStream in = Files.newInputStream(output)) {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      new DigestInputStream(in, sha).transferTo(OutputStream.nullOutputStream());
      return START + String.format("%064x", new BigInteger(1, sha.digest()));
    } catch (IOException e) {
      throw FileErrors.of("read", output.toString(), e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
