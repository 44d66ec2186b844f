package games.iroko.core.internal;

/** Marks a provider whose players are used only where no other provider has one of that name. */
public interface LastResort {}
