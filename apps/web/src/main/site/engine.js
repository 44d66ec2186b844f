// Calls the functions of Bridge.java in the worker.

/** What the engine refused, in words for the player. */
export class Refusal extends Error {}

const waiting = new Map();
let lastId = 0;
let worker;

function startWorker() {
  worker = new Worker("worker.js");
  worker.onmessage = ({ data: { id, answer } }) => {
    waiting.get(id)(answer);
    waiting.delete(id);
  };
  worker.onerror = () => {
    waiting.forEach((settle) => settle({ error: { text: "The engine could not be loaded. Try a reload." } }));
    waiting.clear();
    worker = undefined;
  };
}

export async function ask(name, ...args) {
  if (!worker) startWorker();
  const answer = await new Promise((settle) => {
    waiting.set(++lastId, settle);
    worker.postMessage({ id: lastId, name, args });
  });
  if (answer.error) throw new Refusal(answer.error.text);
  return answer;
}
