/** The process's streams, colour, Ctrl-C and exit status. */
@NullMarked
package games.iroko.cli.terminal;

import org.jspecify.annotations.NullMarked;
