package games.iroko.core.internal;

/**
 * Marks a policy of Iroko's own, which reads only what the mover may know and leaves the simulator
 * as it found it. Only such a policy is shown the real game. Any other gets a sample.
 */
public interface Trusted {}
