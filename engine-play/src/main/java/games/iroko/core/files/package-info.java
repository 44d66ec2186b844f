/**
 * How Iroko writes files, and words a failed read or write. Shared by its own modules, and not API.
 */
@NullMarked
package games.iroko.core.files;

import org.jspecify.annotations.NullMarked;
