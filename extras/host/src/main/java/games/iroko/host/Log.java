package games.iroko.host;

import org.slf4j.LoggerFactory;

/**
 * Where a table reports a fault that it has worked around. The npm package has a stand-in for this
 * class.
 */
final class Log {
  private Log() {}

  /** The words must name no card. */
  static void warn(String words) {
    LoggerFactory.getLogger(OnlineTable.class).warn(words);
  }
}
