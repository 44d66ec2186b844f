/**
 * The added rules that ship with Iroko. They use only the public API, as yours would. Their classes
 * are public for {@code ServiceLoader}: name them in rules text, as in {@code whot players=4
 * with=teams}.
 */
@NullMarked
package games.iroko.whot.house;

import org.jspecify.annotations.NullMarked;
