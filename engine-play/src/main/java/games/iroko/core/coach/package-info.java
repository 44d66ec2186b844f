/** Advice for people: a score for every move of a position, and a review of a whole game. */
@NullMarked
package games.iroko.core.coach;

import org.jspecify.annotations.NullMarked;
