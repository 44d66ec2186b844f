package games.iroko.core.internal;

/** Marks the provider of a game that ships with Iroko. Its tests have tried the game. */
public interface Shipped {}
