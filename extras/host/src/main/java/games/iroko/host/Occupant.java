package games.iroko.host;

/**
 * Who has a seat at an {@link OnlineTable}, as every client is told.
 *
 * @param status {@code empty}, {@code here}, {@code away}, {@code stand-in}, {@code machine} or
 *     {@code left}
 * @param name as typed, so show it as text; empty for none
 * @param player the level of a machine, or else empty
 */
public record Occupant(String status, String name, String player) {}
