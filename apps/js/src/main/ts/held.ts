// How a public object keeps its Java object. A #private field would fail under a proxy, as in Vue and MobX.
import type { Handle } from "./engine.js";
import { mistake } from "./input.js";

const HANDLE = Symbol("handle");
const CONTENT = Symbol("content");

/** Gives an object its handle, inside a function, where nothing that wraps or freezes deeply can reach it. @internal */
export function hold(owner: object, handle: Handle<string>): void {
  Object.defineProperty(owner, HANDLE, { value: () => handle });
}

/** @internal */
export function held<Kind extends string>(owner: object): Handle<Kind> {
  return (owner as { [HANDLE]: () => Handle<Kind> })[HANDLE]();
}

/**
 * Makes what finishes an object that holds secrets, so that no tool silently takes it for an empty one.
 *
 * @param refusal what `JSON.stringify` says. That function is the object's own, so `structuredClone` throws too.
 * @param content what a test's deep comparison finds in it
 * @internal
 */
export function guard<T extends object>(refusal: string, content: (owner: T) => string): (owner: T) => void {
  const toJSON = () => {
    throw mistake(refusal);
  };
  // structuredClone quotes the function that it refuses.
  toJSON.toString = () => refusal;
  const compared = {
    enumerable: true,
    get(this: T) {
      return content(this);
    },
  };
  return (owner) => {
    (owner as { toJSON?: unknown }).toJSON = toJSON;
    Object.freeze(Object.defineProperty(owner, CONTENT, compared));
  };
}
