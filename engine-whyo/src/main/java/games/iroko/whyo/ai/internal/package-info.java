/** What the solver has taught Whyo's players. It is shared with the solver, and is not API. */
@NullMarked
package games.iroko.whyo.ai.internal;

import org.jspecify.annotations.NullMarked;
