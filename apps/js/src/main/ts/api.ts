// What both entry points export.
export type {
  Card,
  Code,
  Command,
  Face,
  Hole,
  Message,
  Options,
  Outcome,
  Review,
  Shape,
  WhotEvent,
  WhotMove,
  WhotView,
  WhyoEvent,
  WhyoView,
} from "./data.js";
export { IrokoError } from "./error.js";
export { Game } from "./game.js";
export { Match, type Offer, type Start } from "./match.js";
export { Guest, type HostMessage, type Received, type SeatStatus, verifyDeal } from "./online.js";
export { useRandom } from "./random.js";
export { type GameRecord, readRecords } from "./records.js";
export { checkRule, defineRule, type HouseRule } from "./rules.js";
export type { Choices, OpenTable, Reason, Scores, Table } from "./tables.js";
export type { Decision, Event, GameName, Move, Rules, Seed, Update, View, Viewer } from "./types.js";
export { analyse, ask, check, observation, parseView } from "./views.js";
