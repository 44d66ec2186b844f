/**
 * TeaVM has no cryptography. These classes take the place of the JDK's of the same names, as far as
 * Iroko uses them, and leave the hashing to the library that the package hands over. One more
 * stands in for speed.
 */
@NullMarked
package games.iroko.js.standin;

import org.jspecify.annotations.NullMarked;
