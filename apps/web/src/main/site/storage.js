// What this browser keeps. The format is in docs/formats.md, and every release must read it.
// Each entry has a key of its own, so that a tab writes only what it has changed.
import { notify, warn } from "./notices.js";

/** The start of every key. Releases 0.1.0 and 0.2.0 kept everything under this one, which is now only read. */
const KEY = "iroko";
export const FORMAT = 1;
const SECTIONS = ["games", "best", "settings"];
const RETRY_MILLIS = 5000;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const blank = () => ({ games: {}, best: {}, settings: {} });

/** What is not written yet: changes, each with the value that it replaces, and texts to set aside. */
const changes = new Map();
const unread = new Map();
let retry;

/** Whether a game can give that score: a percentage, or points, of which no deck holds 1,000. */
export const isScore = (key, value) => Number.isFinite(value) && Math.abs(value) <= (/^whyo| spare$/.test(key) ? 100 : 1000);

/** Keeps what could not be read under a key of its own, so that it is not lost. */
export function setAside(name, text) {
  unread.set(text, name);
}

/** The key that holds that text already, or else a free one. */
function keyAside(name, text) {
  let key = `${KEY}.unread.${name}`;
  while (![null, text].includes(localStorage.getItem(key))) key += "+";
  return key;
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Every entry that is still whole in damaged text, known by its key and the type of its value. */
function salvage(text) {
  const found = blank();
  const entry = /"((?:whyo|whot)(?: [^"]+)?|game|speed|thinking)"\s*:\s*("(?:[^"\\]|\\.)*"|true|false|-?\d+(?=[\s,}]))/g;
  for (const [, key, json] of text.matchAll(entry)) {
    const value = parse(json);
    const section = key.includes(" ") ? "best" : key.startsWith("wh") ? "games" : "settings";
    if (value !== undefined) found[section][key] = value;
  }
  return found;
}

/** What the one key of earlier releases holds, or nothing if a later release has marked it as its own. */
function readEarlier() {
  const text = localStorage.getItem(KEY);
  if (text === null) return blank();
  const found = parse(text);
  if (found?.format === FORMAT && SECTIONS.every((section) => isObject(found[section]))) return found;
  if (found?.format > FORMAT) return undefined;
  if (!unread.has(text) && localStorage.getItem(keyAside("all", text)) === null) {
    notify("Your saves were damaged. Every part that could be read is kept.");
    setAside("all", text);
  }
  const kept = salvage(text);
  for (const section of SECTIONS) if (isObject(found?.[section])) kept[section] = found[section];
  return kept;
}

/** What storage holds, and `trouble` if it must not be written. */
function read() {
  try {
    const kept = readEarlier();
    if (!kept) return { kept: blank(), trouble: "Your saves come from a newer Iroko, so they are left as they are." };
    kept.best = Object.fromEntries(Object.entries(kept.best).filter((entry) => isScore(...entry)));
    for (const name of Object.keys(localStorage)) {
      const [, section, key] = name.match(/^iroko\.(games|best|settings)\.(.+)$/) ?? [];
      if (!section) continue;
      const value = section === "games" ? localStorage.getItem(name) : parse(localStorage.getItem(name));
      if (section !== "best" || (isScore(key, value) && !(kept.best[key] > value))) kept[section][key] = value ?? kept[section][key];
    }
    return { kept };
  } catch {
    return { kept: blank(), trouble: "This browser blocks storage." };
  }
}

/** Applies this tab's changes, except where another tab has since saved a game or a better score. */
function merge(kept) {
  for (const [name, { section, key, value, replaces }] of changes) {
    const now = kept[section][key];
    const beaten = section === "best" && now > value;
    if (beaten || (section === "games" && JSON.stringify(now) !== replaces)) changes.delete(name);
    else kept[section][key] = value;
  }
  return kept;
}

/** Reads afresh each time, because another tab may have written. */
export const load = () => merge(read().kept);

/** The best scores that storage really holds. */
export const storedBest = () => read().kept.best;

function write() {
  for (const [text, name] of unread) {
    localStorage.setItem(keyAside(name, text), text);
    unread.delete(text);
  }
  for (const [name, { section, value }] of changes) {
    localStorage.setItem(name, section === "games" ? value : JSON.stringify(value));
    changes.delete(name);
  }
}

/** Writes whatever waits, and tries again later if it cannot. */
export function flush() {
  let { kept, trouble } = read();
  clearTimeout(retry);
  merge(kept);
  try {
    if (!trouble) write();
  } catch {
    trouble = "This browser's storage is full or blocked.";
  }
  if (!trouble && retry) dispatchEvent(new Event("storage"));
  retry = trouble && setTimeout(flush, RETRY_MILLIS);
  warn(trouble ? `Not saved. ${trouble} Download a game to keep it.` : "");
}

export function save(section, key, value) {
  const replaces = JSON.stringify(read().kept[section][key]);
  changes.set(`${KEY}.${section}.${key}`, { section, key, value, replaces });
  flush();
}

