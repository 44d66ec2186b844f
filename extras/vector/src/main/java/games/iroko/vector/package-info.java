/** Games side by side, on the JDK's Vector API. Not exported and not API. */
@NullMarked
package games.iroko.vector;

import org.jspecify.annotations.NullMarked;
