// What this browser keeps. The format is in docs/formats.md, and every release must read it.
import { notify, warn } from "./notices.js";

const KEY = "iroko";
const FORMAT = 1;
const SECTIONS = ["games", "best", "settings"];
const RETRY_MILLIS = 5000;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const blank = () => ({ format: FORMAT, games: {}, best: {}, settings: {} });

/** What is not written yet: changes, each with the value that it replaces, and texts to set aside. */
const changes = new Map();
const unread = new Map();
let retry;

/** Keeps what could not be read under a key of its own, so that it is not lost. */
export function setAside(name, text) {
  unread.set(text, name);
}

function writeUnread() {
  for (const [text, name] of unread) {
    let key = `${KEY}.unread.${name}`;
    while (![null, text].includes(localStorage.getItem(key))) key += "+";
    localStorage.setItem(key, text);
    unread.delete(text);
  }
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

/** What storage holds, and `trouble` if it must not be written. */
function read() {
  let text;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return { kept: blank(), trouble: "This browser blocks storage." };
  }
  if (text === null) return { kept: blank() };
  const found = parse(text);
  if (found?.format === FORMAT && SECTIONS.every((section) => isObject(found[section]))) return { kept: found };
  if (found?.format > FORMAT) {
    return { kept: blank(), trouble: "Your saves come from a newer Iroko, so they are left as they are." };
  }
  if (!unread.has(text)) notify("Your saves were damaged. Every part that could be read is kept.");
  setAside("all", text);
  const kept = { ...(isObject(found) && found), ...salvage(text) };
  for (const section of SECTIONS) if (isObject(found?.[section])) kept[section] = found[section];
  return { kept };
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

/** Writes whatever waits, and tries again later if it cannot. */
export function flush() {
  let { kept, trouble } = read();
  clearTimeout(retry);
  try {
    if (!trouble && changes.size + unread.size > 0) {
      writeUnread();
      localStorage.setItem(KEY, JSON.stringify(merge(kept)));
      changes.clear();
    }
  } catch {
    trouble = "This browser's storage is full or blocked.";
  }
  if (trouble) retry = setTimeout(flush, RETRY_MILLIS);
  warn(trouble ? `Not saved. ${trouble} Download a game to keep it.` : "");
}

export function save(section, key, value) {
  const replaces = JSON.stringify(read().kept[section][key]);
  changes.set(`${section} ${key}`, { section, key, value, replaces });
  flush();
}
