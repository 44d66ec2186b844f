// The entry point "iroko/wasm": the same names, on an engine that searches many times faster.
import * as runtime from "teavm/wasm-runtime.js";
import { type Engine, install } from "./engine.js";

export * from "./api.js";

let loaded = false;

/** Node's global, typed here so that the package needs none of Node's types. */
declare const process: { getBuiltinModule?(name: "node:fs"): { readFileSync(file: URL): Uint8Array } } | undefined;

/** CommonJS has this in place of `import.meta`, and its modules lie a folder deeper. */
declare const __filename: string;

function usualAddress(): URL {
  if (import.meta.url) return new URL("./iroko.wasm", import.meta.url);
  return new URL("../iroko.wasm", Object.assign(new URL("file://"), { pathname: __filename }));
}

// As bytes, because not every static host knows the media type of WebAssembly.
async function download(address: string | URL): Promise<Uint8Array> {
  // Node's fetch reads no file, and an import of node:fs would trouble a browser's bundler.
  if (String(address).startsWith("file:") && typeof process !== "undefined" && process.getBuiltinModule) {
    return process.getBuiltinModule("node:fs").readFileSync(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot download ${response.url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Loads the WebAssembly. Await it before any other call.
 *
 * It rejects where the engine cannot run: in Node 20, in an older browser, or under a content security policy without
 * `'unsafe-eval'`. Import `iroko` then.
 *
 * @param source the address or the bytes of `iroko/iroko.wasm`. By default it is read from beside this module.
 */
export async function load(source: string | URL | Uint8Array = usualAddress()): Promise<void> {
  if (loaded) return;
  const { exports } = await runtime.load(ArrayBuffer.isView(source) ? source : await download(source));
  // Another call may have ended first, and the matches that it made belong to its engine.
  if (!loaded) install(exports as Engine);
  loaded = true;
}
