package games.iroko.contract;

import java.lang.management.ManagementFactory;

/** Counts what this thread allocates. */
public final class Allocation {
  private Allocation() {}

  /** The fewest bytes of three runs, as the first loads classes and any may meet the compiler. */
  public static long bytesOf(Runnable work) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long fewest = Long.MAX_VALUE;
    for (int run = 0; run < 3 && fewest > 0; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      work.run();
      fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return fewest;
  }
}
