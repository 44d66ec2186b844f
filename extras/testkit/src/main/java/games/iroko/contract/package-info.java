/** The tests that every game must pass. Extend {@link games.iroko.contract.GameContract}. */
@NullMarked
package games.iroko.contract;

import org.jspecify.annotations.NullMarked;
