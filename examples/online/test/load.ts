// Loads a server of its own with tables of four, each making a move a second: load.ts java|node [TABLES] [SECONDS].
// A move's delay is from when it is sent until the last of the four has its update.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { loadavg } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Guest } from "iroko";
import { WebSocket } from "ws";
import { Server } from "./servers.js";

const [kind = "node", tables = "1000", seconds = "30"] = process.argv.slice(2);
if (!/^(java|node) [1-9]\d* [1-9]\d*$/.test(`${kind} ${tables} ${seconds}`)) {
  console.error("Usage: npm run load -- java|node [TABLES] [SECONDS]");
  process.exit(2);
}
const server = await new Server(kind).start();
let delays: number[] = [];
let closed = 0;

/** Seats four guests, and gives what makes the table's next move. */
async function table(): Promise<() => void> {
  const code = await server.open({ rules: "whot players=4 mode=knock-out" });
  let sentAt = 0;
  let awaited = 0;
  let turn = 0;
  const seats: { guest: Guest; socket: WebSocket }[] = [];
  for (let seat = 0; seat < 4; seat++) {
    const guest = Guest.newcomer();
    const socket = new WebSocket(`${server.address}/rooms/${code}`).on("close", () => closed++);
    socket.on("message", (text) => {
      const at = performance.now();
      const { message, answer } = guest.receive(String(text));
      if (answer) socket.send(answer);
      if (message.type === "update" && awaited > 0 && --awaited === 0) delays.push(at - sentAt);
      if (message.type === "refused") awaited = 0;
    });
    await once(socket, "open");
    socket.send(guest.join());
    await once(socket, "message");
    seats.push({ guest, socket });
  }
  return () => {
    if (awaited > 0) return;
    let view = seats[turn]!.guest.view;
    if (view && !view.over && view.turn !== turn) view = seats[(turn = view.turn)]!.guest.view;
    const { guest, socket } = seats[turn]!;
    if (view?.over) for (const each of seats) each.socket.send(each.guest.rematch());
    if (!view?.legal[0]) return;
    socket.send(guest.move(view.legal[0]));
    [sentAt, awaited] = [performance.now(), 4];
  };
}

// The tables start to move once all are seated, evenly spread over the second.
const movers: (() => void)[] = [];
let opened = 0;
await Promise.all(
  Array.from({ length: 16 }, async () => {
    while (opened++ < Number(tables)) movers.push(await table());
  }),
);
movers.forEach((move, index) => setTimeout(() => setInterval(move, 1000), (1000 * index) / movers.length));
await sleep(30_000); // For the JIT compilers.

const ps = (field: string) => Number(execFileSync("ps", ["-o", `${field}=`, "-p", String(server.pid)]));
const cpuBefore = ps("times");
delays = [];
const ownLag = monitorEventLoopDelay({ resolution: 1 });
ownLag.enable();
await sleep(Number(seconds) * 1000);
delays.sort((a, b) => a - b);
const percentile = (share: number) => Math.round(delays[Math.floor(share * delays.length)] ?? NaN);
console.log({
  server: kind,
  tables: movers.length,
  movesASecond: Math.round(delays.length / Number(seconds)),
  medianMillis: percentile(0.5),
  p99Millis: percentile(0.99),
  p99OfTheClientsOwnLag: Math.round(ownLag.percentile(99) / 1e6),
  connectionsClosed: closed,
  residentMegabytes: Math.round(ps("rss") / 1024),
  serverCores: ((ps("times") - cpuBefore) / Number(seconds)).toFixed(2),
  loadAverage: loadavg()[0],
});
process.exit(0);
