/** The ways into the kernel that the vector module of the same version may use. Not API. */
@NullMarked
package games.iroko.whot.internal;

import org.jspecify.annotations.NullMarked;
