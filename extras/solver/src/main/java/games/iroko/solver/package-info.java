/**
 * Exact answers for Whyo under its standard rules, with any number of rounds.
 *
 * <p>The <em>value</em> of a position or a move is the mover's store less the other's at the end of
 * this round, when both play to make it best for themselves. The <em>result</em> is that of the
 * whole match.
 */
@NullMarked
package games.iroko.solver;

import org.jspecify.annotations.NullMarked;
