/**
 * What the page asks of the engine. It is compiled to WebAssembly and JavaScript, and is no API.
 */
@NullMarked
package games.iroko.web;

import org.jspecify.annotations.NullMarked;
