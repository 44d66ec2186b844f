/**
 * The ways into the kernel that the solver and vector modules of the same version may use. Not API.
 */
@NullMarked
package games.iroko.whyo.internal;

import org.jspecify.annotations.NullMarked;
