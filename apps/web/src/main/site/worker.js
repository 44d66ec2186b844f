// Runs the engine off the page's thread, so that the page answers while the machine thinks.

/** The positions that a hint may examine. The JavaScript build is many times slower. */
const EFFORT = { wasm: 500_000, js: 40_000 };
const SEARCHES = ["think", "hint", "thoughts", "review"];

class Download extends Error {}

function script(name) {
  try {
    importScripts(name);
  } catch (failure) {
    throw failure.name === "NetworkError" ? new Download() : failure;
  }
}

async function wasm() {
  script("teavm.js");
  // Fetched as bytes, because not every static host knows the media type of WebAssembly.
  const bytes = await fetch("iroko.wasm")
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .catch(() => Promise.reject(new Download()));
  return { build: "wasm", ask: (await TeaVM.wasmGC.load(new Uint8Array(bytes))).exports.ask };
}

// An older browser cannot compile the WebAssembly, and a strict security policy forbids its runtime.
const engine = wasm().catch((failure) => {
  if (failure instanceof Download) throw failure;
  script("iroko.js");
  return { build: "js", ask: self.ask };
});
engine.catch(() => {}); // Each question reports it.

onmessage = async ({ data: { id, name, args } }) => {
  try {
    const { build, ask } = await engine;
    const [text, second = "", third = ""] = SEARCHES.includes(name) ? [args[0], EFFORT[build]] : args;
    postMessage({ id, answer: ask(name, text, `${second}`, third) });
  } catch (failure) {
    postMessage({ id, answer: { outage: failure instanceof Download ? "download" : `${failure}` } });
  }
};
