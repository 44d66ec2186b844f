// The entry point "iroko": the engine as JavaScript, ready once it is imported.
import * as engine from "teavm/engine.js";
import { type Engine, install } from "./engine.js";

install(engine as unknown as Engine);

export * from "./api.js";
