/** Agents that look ahead in any game, within a {@link games.iroko.core.search.Budget}. */
@NullMarked
package games.iroko.core.search;

import org.jspecify.annotations.NullMarked;
