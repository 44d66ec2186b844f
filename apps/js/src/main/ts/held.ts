// How a public object keeps its Java object. A #private field would fail under a proxy, as in Vue and MobX.
import type { Handle } from "./engine.js";
import { mistake } from "./input.js";

const HANDLE = Symbol("handle");


/**
 * Gives an object its handle inside a function, where nothing that wraps or freezes deeply can reach it. No two such
 * functions pass a deep comparison. A getter of the content would let equal objects pass, and slow each move by half.
 *
 * @internal
 */
export function hold(owner: object, handle: Handle<string>): void {
  (owner as { [HANDLE]?: unknown })[HANDLE] = () => handle;
}

/** For an object whose own fields say all, so that equal ones pass a deep comparison. @internal */
export function hideHandle(owner: object): void {
  Object.defineProperty(owner, HANDLE, { enumerable: false });
}

/** @internal */
export function held<Kind extends string>(owner: object): Handle<Kind> {
  return (owner as { [HANDLE]: () => Handle<Kind> })[HANDLE]();
}

/**
 * Makes what finishes an object that holds secrets, so that no tool silently takes it for an empty one.
 *
 * @param refusal what `JSON.stringify` says. That function is the object's own, so `structuredClone` throws too.
 * @internal
 */
export function guard(refusal: string): (owner: object) => void {
  const toJSON = () => {
    throw mistake(refusal);
  };
  // structuredClone quotes the function that it refuses.
  toJSON.toString = () => refusal;
  return (owner) => {
    (owner as { toJSON?: unknown }).toJSON = toJSON;
    Object.freeze(owner);
  };
}
