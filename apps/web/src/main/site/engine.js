// Asks the worker the questions of questions.ts.
import { refusal } from "./refusals.js";

/** What the engine refused, in words for the player. */
export class Refusal extends Error {}

/** The engine did not answer, through no fault of the question. Asking again starts it afresh. */
export class Outage extends Error {}

const waiting = new Map();
let lastId = 0;
let worker;

function stopWorker(outage) {
  waiting.forEach((settle) => settle({ outage }));
  waiting.clear();
  worker?.terminate();
  worker = undefined;
}

function startWorker() {
  worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data: { id, answer } }) => {
    if (answer.outage) return stopWorker(answer.outage);
    waiting.get(id)?.(answer);
    waiting.delete(id);
  };
  worker.onerror = () => stopWorker("download");
}

export async function ask(name, ...args) {
  if (!worker) startWorker();
  const answer = await new Promise((settle) => {
    waiting.set(++lastId, settle);
    worker.postMessage({ id: lastId, name, args });
  });
  if (answer.outage === "download") throw new Outage("The game could not be downloaded. Check your connection.");
  if (answer.outage) throw new Outage("The game stopped unexpectedly. Your moves are kept.", { cause: answer.outage });
  if (answer.error) throw new Refusal(refusal(answer.error), { cause: answer.error });
  return answer;
}
