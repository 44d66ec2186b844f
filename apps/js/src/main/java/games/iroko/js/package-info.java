/**
 * The functions that the npm package calls. TeaVM compiles them to JavaScript and WebAssembly, and
 * they are no API.
 *
 * <p>A game, match or record goes out as an {@code Object}, which JavaScript only hands back. All
 * else goes as plain data.
 */
@NullMarked
package games.iroko.js;

import org.jspecify.annotations.NullMarked;
