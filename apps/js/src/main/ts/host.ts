// The entry point "iroko/host": the server's side of online play, on an engine of its own.
import * as engine from "teavm/host.js";
import { type Engine, install } from "./engine.js";

install(engine as unknown as Engine);

export { IrokoError } from "./error.js";
export { useRandom } from "./random.js";
export { type Limits, Rooms, type Server } from "./rooms.js";
export { defineRule } from "./rules.js";
export { type Occupant, OnlineTable, type Orders, type Terms } from "./table.js";
