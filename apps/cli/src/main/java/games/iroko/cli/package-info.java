/**
 * The command line. Its flags and JSON keys are promised; its classes serve the other apps, and are
 * no API.
 *
 * <p>Each package uses only those after it: {@code command}, {@code play}, {@code report}, {@code
 * run}, {@code terminal}.
 */
@NullMarked
package games.iroko.cli;

import org.jspecify.annotations.NullMarked;
