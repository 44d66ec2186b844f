/** What runs share with the vector module. Exported only to that, and not API. */
@NullMarked
package games.iroko.core.bulk;

import org.jspecify.annotations.NullMarked;
