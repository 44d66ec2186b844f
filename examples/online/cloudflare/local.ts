// Runs the worker on Cloudflare's own runtime, for this computer alone.
import { buildSync } from "esbuild";
import { Miniflare } from "miniflare";

const { PORT = 7070, SAVES = "target/rooms/cloudflare", SITE } = process.env;
const { MOST_ROOMS = 10_000, KEEP = 3_600_000, PAUSE = 1000, TURN = 30_000 } = process.env;
const scriptPath = "target/worker.js";
buildSync({ entryPoints: ["cloudflare/worker.ts"], outfile: scriptPath, bundle: true, format: "esm", external: ["cloudflare:*"] });

const runtime = new Miniflare({
  host: "127.0.0.1",
  port: Number(PORT),
  cf: false, // Otherwise it fetches a sample of Cloudflare's request data.
  modules: true,
  scriptPath,
  compatibilityDate: "2026-04-26",
  bindings: { MOST_ROOMS, KEEP, PAUSE, TURN },
  durableObjects: { ROOM: { className: "Room", useSQLite: true }, LOBBY: { className: "Lobby", useSQLite: true } },
  durableObjectsPersist: SAVES,
  ...(SITE ? { assets: { directory: SITE, routerConfig: { has_user_worker: true } } } : {}),
});
console.log(`Play at ${await runtime.ready}`);
