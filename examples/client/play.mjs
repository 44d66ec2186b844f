// Plays seat 0 of a whole game, and knows no rule: it only picks among the moves that it is offered.
// The arguments are the command that starts the host: node play.mjs java -cp ... StdioHost FILE
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [command, ...args] = process.argv.slice(2);
const host = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
const send = (request) => host.stdin.write(`${JSON.stringify(request)}\n`);

let seen = -1;
let outcome;
send({ seen });

for await (const line of createInterface({ input: host.stdout })) {
  const { refused, number, events, view } = JSON.parse(line);
  if (refused) throw new Error(`${refused.code}: ${refused.text}`);
  seen = number;
  // A kind that this client has never heard of still has its sentence.
  for (const event of events) console.log(event.sentence);
  if (view.over) {
    outcome = view.outcome;
    host.stdin.end();
  } else if (view.legal.length > 0) {
    send({ seen, move: view.legal[0] });
  }
}

if (!outcome) throw new Error("the host stopped before the end of the game");
console.log(`Ranks by seat: ${outcome.ranks.join(",")}`);
