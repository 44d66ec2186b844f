// Runs the engine off the page's thread, so that the page answers while the machine thinks.
importScripts("teavm.js");

// Fetched as bytes, because not every static host knows the media type of WebAssembly.
const engine = fetch("iroko.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => TeaVM.wasmGC.load(new Uint8Array(bytes)));

onmessage = async ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, answer: (await engine).exports[name](...args) });
  } catch (failure) {
    const text = `The engine could not run (${failure}). Is this browser new enough for WebAssembly GC?`;
    postMessage({ id, answer: { error: { text } } });
  }
};
