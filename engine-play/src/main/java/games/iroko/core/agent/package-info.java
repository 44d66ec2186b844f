/** Machine players: an agent decides, and a player is a name with a way to make agents. */
@NullMarked
package games.iroko.core.agent;

import org.jspecify.annotations.NullMarked;
