/** What every package of core may use, and which uses none. Not exported and not API. */
@NullMarked
package games.iroko.core.base;

import org.jspecify.annotations.NullMarked;
