// What TeaVM's output expects beyond the language. scripts/tuning.ts puts these in the place of the globals.
import { getRandomValues } from "./random.js";

const given: Partial<typeof globalThis> = globalThis;

export const crypto = { getRandomValues };

export const performance = { now: () => (given.performance ?? Date).now() };

/** Without a registry to clear them away, TeaVM had better use no weak references. */
export const WeakRef = given.FinalizationRegistry && given.WeakRef;

export const FinalizationRegistry =
  given.FinalizationRegistry ??
  class {
    register(): void {}
  };
