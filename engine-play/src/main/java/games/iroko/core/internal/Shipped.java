package games.iroko.core.internal;

/**
 * Marks the provider of a game that ships with Iroko. Its tests have tried the game, and making its
 * agents is cheap and cannot fail.
 */
public interface Shipped {}
