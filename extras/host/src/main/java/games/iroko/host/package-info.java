/** An online table for any game: seats, clocks, machines and a fair deal. */
@NullMarked
package games.iroko.host;

import org.jspecify.annotations.NullMarked;
