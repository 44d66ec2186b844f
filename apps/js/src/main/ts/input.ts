// Java would quietly turn a value of the wrong type into some other one, so each is checked first.
import { IrokoError } from "./error.js";
import type { Seed, Viewer } from "./types.js";

const LARGEST_INT = 2 ** 31 - 1;

/** The refusal of a mistake in the calling program. */
export function mistake(text: string): IrokoError {
  return new IrokoError({ code: "bad-input", arguments: {}, text });
}

/** The refusal of a value, which is named by its type if it could be long or secret. */
export function wrong(what: string, wanted: string, given: unknown): IrokoError {
  const isBrief = given === undefined || given === null || typeof given === "number" || typeof given === "boolean";
  const type = Array.isArray(given) ? "an array" : typeof given === "object" ? "an object" : `a ${typeof given}`;
  return mistake(`${what} must be ${wanted}, not ${isBrief ? String(given) : type}`);
}

export function text(what: string, given: string): string {
  if (typeof given !== "string") throw wrong(what, "a string", given);
  return given;
}

export function whole(what: string, given: number): number {
  if (!Number.isInteger(given)) throw wrong(what, "a whole number", given);
  if (Math.abs(given) > LARGEST_INT) throw wrong(what, `within ${LARGEST_INT} of 0`, given);
  return given;
}

export function flag(what: string, given = false): boolean {
  if (typeof given !== "boolean") throw wrong(what, "true or false", given);
  return given;
}

export function positive(what: string, given: number): number {
  if (whole(what, given) < 1) throw wrong(what, "at least 1", given);
  return given;
}

/** A seat as Java numbers it, where the spectator is -1. */
export function viewer(seat: Viewer): number {
  return seat === null ? -1 : whole("a seat", seat);
}

/** A seed as text, or null for none. */
export function seedText(seed: Seed | undefined): string | null {
  if (seed === undefined) return null;
  if (typeof seed === "string" || typeof seed === "bigint" || Number.isSafeInteger(seed)) return String(seed);
  throw wrong("the seed", Number.isInteger(seed) ? "a bigint or a string beyond 2^53" : "a whole number", seed);
}

/** Refuses an unknown key, since a misspelt option would otherwise be ignored. */
export function options<T extends object>(given: T, ...known: (keyof T & string)[]): T {
  const shape = `{ ${known.join(", ")} }`;
  if (typeof given !== "object" || given === null) throw wrong("the options", `an object ${shape}`, given);
  const unknown = Object.keys(given).find((key) => !(known as string[]).includes(key));
  if (unknown !== undefined) throw mistake(`${JSON.stringify(unknown.slice(0, 60))} is not among the options ${shape}`);
  return given;
}

/** The text of a view or an event, from itself or from its data. */
export function textOf(what: string, given: string | { readonly text: string }): string {
  if (typeof given === "string") return given;
  if (typeof given !== "object" || given === null) throw wrong(what, "its data or its text", given);
  return text(`the field "text" of ${what}`, given.text);
}
