/** The game in the terminal. */
@NullMarked
package games.iroko.cli.play;

import org.jspecify.annotations.NullMarked;
