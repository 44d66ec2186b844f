/** Many games at once: a simulation with fixed seats, and an arena that compares players. */
@NullMarked
package games.iroko.core.arena;

import org.jspecify.annotations.NullMarked;
