/**
 * TeaVM has no cryptography. These classes take the place of the JDK's of the same names, as far as
 * Iroko uses them, and leave the hashing to the library that the package hands over.
 */
@NullMarked
package games.iroko.js.crypto;

import org.jspecify.annotations.NullMarked;
