// Where secure bytes come from.
import { IrokoError } from "./error.js";
import { mistake, wrong } from "./input.js";

type Source = (bytes: Uint8Array) => unknown;

/** Each entry point has an engine of its own, so the user's source is global. */
const SOURCE = Symbol.for("iroko.random");
const platform = globalThis as { [SOURCE]?: Source; crypto?: { getRandomValues?: Source } };

function filled(source: Source, count: number): Uint8Array {
  const bytes = new Uint8Array(count);
  source(bytes);
  return bytes;
}

/**
 * Takes the source of every later secret, for a platform without `crypto.getRandomValues`. The WebAssembly, which
 * runs on no such platform, does not use it.
 *
 * @param source fills the array that it is given with secure bytes, before it returns
 * @throws {IrokoError} if it leaves the array as it was, or gives the same bytes twice
 */
export function useRandom(source: (bytes: Uint8Array) => unknown): void {
  if (typeof source !== "function") throw wrong("a source", "a function", source);
  const [one, other] = [filled(source, 32), filled(source, 32)];
  if (one.filter((byte, at) => byte === other[at]).length > 12) {
    throw mistake("a source must fill the array that it is given with new secure bytes, before it returns");
  }
  platform[SOURCE] = source;
}

/** Fills an array from the user's source or the platform's. There is no weak one to fall back on. @internal */
export function getRandomValues(bytes: Uint8Array): void {
  const source = platform[SOURCE] ?? platform.crypto?.getRandomValues?.bind(platform.crypto);
  if (!source) {
    const text = "a secret needs crypto.getRandomValues, which is missing; polyfill it, or give useRandom a secure source";
    throw new IrokoError({ code: "no-randomness", arguments: {}, text });
  }
  source(bytes);
}
