package games.iroko.host;

import games.iroko.core.spi.Data;

/**
 * One connection to a room, and whether it is alive, reading and polite. A client shows that it has
 * read all that was sent by giving back the id of a ping, which it cannot guess.
 */
final class Line {
  private static final long QUIET_MILLIS = 8_000;
  private static final long SILENT_MILLIS = 20_000;
  private static final int PING_AFTER_CHARACTERS = 100_000;
  private static final int MOST_UNREAD_CHARACTERS = 1_000_000;
  private static final int MOST_MESSAGES = 1_000;
  private static final long IN_MILLIS = 10_000;

  /** When it last sent anything. */
  long heard;

  private long countedSince;
  private int messages;
  private long unread;

  /** The id of the ping that is under way, or empty, and what was unread when it was sent. */
  private String ping = "";

  private long unreadAtPing;

  Line(long now) {
    heard = now;
    countedSince = now;
  }

  /** Notes a message, and returns whether it is within the limit on their rate. */
  boolean hears(long now) {
    heard = now;
    if (Math.abs(now - countedSince) >= IN_MILLIS) {
      countedSince = now;
      messages = 0;
    }
    return ++messages <= MOST_MESSAGES;
  }

  void sends(String text) {
    unread += text.length();
  }

  boolean isClogged() {
    return unread > MOST_UNREAD_CHARACTERS;
  }

  /** When it is to be pinged, or else taken for dead. */
  long due() {
    return heard + (ping.isEmpty() ? QUIET_MILLIS : SILENT_MILLIS);
  }

  boolean isSilent(long now) {
    return now - heard >= SILENT_MILLIS;
  }

  boolean wantsPing(long now) {
    return ping.isEmpty() && (unread > PING_AFTER_CHARACTERS || now >= due());
  }

  String ping(String id) {
    ping = id;
    unreadAtPing = unread;
    return Data.json(Data.of("type", "ping", "id", id));
  }

  void pong(String id) {
    if (!ping.isEmpty() && ping.equals(id)) {
      unread -= unreadAtPing;
      ping = "";
    }
  }
}
