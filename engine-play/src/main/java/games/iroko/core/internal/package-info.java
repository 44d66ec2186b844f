/** Shared by Iroko's own modules, and not API: it may change in any release. */
@NullMarked
package games.iroko.core.internal;

import org.jspecify.annotations.NullMarked;
