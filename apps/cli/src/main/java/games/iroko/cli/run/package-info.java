/** A run of many games: its plan, where it is played, and its progress. */
@NullMarked
package games.iroko.cli.run;

import org.jspecify.annotations.NullMarked;
