// The player's names for levels, presets and options. The engine says which exist.
import { spaced } from "./dom.js";

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const levelName = (level) => capital(level.replace("ladder:level=", "ladder level "));

export const PRESETS = {
  "whyo standard": "Whyo as it is usually described: two rounds, and an extra hole for a round's winner.",
  "whyo murray": "From Murray's history of 1951: a four made in passing goes to the owner of its hole.",
  "whyo obridje": "The Ijaw cousin of Whyo: Murray's rules in one round, with leftovers uncounted.",
  "whyo ludii": "As the Ludii program plays it: every move is a single lap.",
  "whot standard": "The common Nigerian game, with hold on, pick two, pick three, suspension and general market.",
  "whot classic": "The original English game: only the Whot is special.",
  "whot quick": "Five cards each and no pick three. It suits four players.",
};

const DEFENCES = { stack: "Same number adds", mix: "Any pick adds", cancel: "Same number cancels", none: "No answer" };

const command = (name, effect) => [`${name} card`, effect, { off: "None" }];

/** By option: its label, what it means, and the labels of its values. */
const OPTIONS = {
  relay: ["Further laps", "A lap that ends in a filled hole goes on from there."],
  "passing-fours": ["Fours made in passing", "", { stay: "Stay", owner: "Go to the owner" }],
  "extra-hole-fours": ["Fours in the extra hole", "", { owner: "Go to its owner", sower: "Go to the sower" }],
  leftovers: ["Leftovers go to", "The counters on the board when a round ends.", { "last-mover": "The last mover", owner: "Their owners" }],
  rounds: ["Rounds"],
  "quiet-limit": ["Moves with no take", "After this many in a row, a round ends."],
  players: ["Players"],
  mode: ["Kind of game", "", { single: "One deal", "play-on": "Play for places", "knock-out": "Knock-out", points: "Points" }],
  target: ["Points limit", "A player who reaches this total is out."],
  hand: ["Cards each"],
  whots: ["Whot cards"],
  "hold-on": command("Hold on", ""),
  "pick-two": command("Pick two", "The next player owes cards."),
  "pick-three": command("Pick three", "The next player owes more cards."),
  suspension: command("Suspension", "The next player misses a turn."),
  "general-market": command("General market", "Everyone else takes a card."),
  reverse: command("Reverse", "Play turns the other way round the table."),
  "also-reverses": ["Other cards that reverse", "They turn the play before they take effect.", { nothing: "None", picks: "Pick cards", whot: "Whots" }],
  "hold-on-effect": ["After a hold on", "", { again: "Go again", free: "Play any card", skip: "Next is skipped" }],
  defence: ["Answering a pick", "", DEFENCES],
  "pick-three-defence": ["Answering a pick three", "", { same: "As any pick", ...DEFENCES }],
  "whot-blocks": ["A Whot cancels a pick"],
  "star-suspends-two": ["Star suspends two", "The star suspension skips two players, at a table of three or more."],
  "market-replay": ["Go again after general market"],
  reshuffles: ["Market refills", "When they are used up and the market runs out, hands are counted."],
  draw: ["Drawing", "", { "any-time": "At any time", forced: "Only if stuck" }],
  finish: ["Going out", "On a Whot or a command, you may have to take a card instead.", { any: "On any card", plain: "On a plain card" }],
  "last-card": ["Say “Last card”", "Before you play down to one card, or you take two."],
  "double-decking": ["Double decking", "After a plain card you may add others of its number."],
  "after-draw": ["After drawing", "", { stop: "The turn ends", play: "Play or pass", again: "Go again" }],
  opening: ["The opening card", "", { inert: "Commands nothing", plain: "Is always plain", command: "Commands" }],
  "semi-last-card": ["Say “Semi last card”", "Before you play down to two cards, or you take two."],
  "special-last": ["A special last card", "A Whot or a command as your only card.", { allowed: "May be played", barred: "May not be played" }],
  "pick-two-cards": ["Cards for a pick two"],
  "pick-three-cards": ["Cards for a pick three"],
  shapes: ["Shapes in the deck"],
  highest: ["Highest number"],
};

export const optionName = (name) => OPTIONS[name]?.[0] ?? capital(spaced(name));
export const optionMeaning = ({ name, meaning }) => (OPTIONS[name] ? (OPTIONS[name][1] ?? "") : meaning);
export const valueName = (name, value) =>
  OPTIONS[name]?.[2]?.[value] ?? { on: "Yes", off: "No" }[value] ?? capital(spaced(value));

/** Who plays in a frame, and whether it counts, in a few words. */
export function company({ people, level, unscored }) {
  if (people.length > 1) return "Pass and play";
  return `${unscored ? "Unscored · " : ""}${level ? levelName(level) : "Mixed levels"}`;
}

/** The rules of a frame, in a few words. */
export function terms({ preset, view }) {
  const mode = view.mode === "points" ? `Out at ${view.target} points` : valueName("mode", view.mode ?? "");
  return [
    `${capital(preset || "house")} rules`,
    view.mode && view.mode !== "single" && mode,
    view.seats > 2 && `${view.seats} players`,
  ].filter(Boolean).join(" · ");
}
