// Runs the engine off the page's thread, so that the page answers while the machine thinks.
import { questions } from "./questions.ts";

/** How long the WebAssembly may take before the JavaScript build is fetched to play in the meantime. */
const PATIENCE = 3000;

async function wasm() {
  const iroko = await import("iroko/wasm");
  await iroko.load();
  return questions(iroko, { hint: { whyo: 100_000, whot: 500_000 } });
}

/** This build searches several times slower. */
const script = async () => questions(await import("iroko"), { hint: { whyo: 30_000, whot: 150_000 }, top: "expert:positions=80000" });

// A host may lack the WebAssembly, an older browser cannot compile it, and a strict security policy forbids its runtime.
const fast = wasm();
const slow = new Promise((giveUp) => {
  const timer = setTimeout(giveUp, PATIENCE);
  fast.then(() => clearTimeout(timer), giveUp);
}).then(script);

let engine = Promise.any([fast, slow]).catch(() => undefined);
fast.then(() => (engine = fast), () => {});

onmessage = async ({ data: { id, name, args } }) => {
  try {
    const answers = await engine;
    postMessage({ id, answer: answers ? answers[name](...args) : { outage: "download" } });
  } catch (failure) {
    postMessage({ id, answer: { outage: `${failure}` } });
  }
};
