/** A game in progress, and records of games as text and files. */
@NullMarked
package games.iroko.core.record;

import org.jspecify.annotations.NullMarked;
