/** Environments for reinforcement learning, in the terms of Gymnasium and PettingZoo. */
@NullMarked
package games.iroko.core.learn;

import org.jspecify.annotations.NullMarked;
