// Serves many tables from one process of Node, to this computer alone.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { IrokoError, Rooms } from "iroko/host";
import sirv from "sirv";
import { type WebSocket, WebSocketServer } from "ws";

const { PORT = 7070, SAVES = "target/rooms/node", SITE } = process.env;
const { MOST_ROOMS = 10_000, KEEP = 3_600_000, PAUSE = 1000, TURN = 30_000 } = process.env;
/** The most bytes in a request or a message. */
const LONGEST = 4096;

/** The time in milliseconds, which never steps when the system's clock is set. */
const now = () => Math.floor(performance.timeOrigin + performance.now());
const file = (code: string) => join(SAVES, `${code}.json`);
const sockets = new Map<string, WebSocket>();

// A save that fails throws, which stops the process before anyone is told of the move. A restart goes on from there.
const rooms = new Rooms(
  {
    send: (connection, message) => sockets.get(connection)?.send(message),
    close: (connection) => sockets.get(connection)?.close(),
    save(code, table) {
      writeFileSync(`${file(code)}.part`, table, { mode: 0o600 });
      renameSync(`${file(code)}.part`, file(code));
    },
    delete: (code) => rmSync(file(code), { force: true }),
  },
  { most: Number(MOST_ROOMS), keep: Number(KEEP), terms: { pause: Number(PAUSE), turnTime: Number(TURN) } },
);

mkdirSync(SAVES, { recursive: true });
for (const name of readdirSync(SAVES).filter((each) => each.endsWith(".json"))) {
  try {
    rooms.restore(name.replace(".json", ""), readFileSync(join(SAVES, name), "utf8"), now());
  } catch (error) {
    if (!(error instanceof IrokoError)) throw error;
    console.error(`Skipping ${join(SAVES, name)}: ${error.message}`);
  }
}
setInterval(() => rooms.wake(now()), 50);

function reply(response: ServerResponse, status: number, data: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(data));
}

async function open(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!(Number(request.headers["content-length"]) <= LONGEST)) return void response.writeHead(413).end();
  const body = await text(request).catch(() => ""); // It fails if the client has gone.
  try {
    reply(response, 200, { code: rooms.open(body, now()) });
  } catch (error) {
    if (!(error instanceof IrokoError)) throw error;
    reply(response, error.code === "too-many-rooms" ? 503 : 400, error.data);
  }
}

const site = SITE ? sirv(SITE, { etag: true }) : undefined;
const server = createServer((request, response) => {
  if (request.url === "/rooms" && request.method === "POST") void open(request, response);
  else if (request.url === "/rooms") reply(response, 200, { rooms: rooms.size });
  else if (site) site(request, response);
  else response.writeHead(404).end();
});

new WebSocketServer({ server, maxPayload: LONGEST }).on("connection", (socket, request) => {
  const connection = randomUUID();
  sockets.set(connection, socket);
  socket.on("message", (message) => rooms.receive(connection, String(message), now()));
  socket.on("error", () => socket.terminate());
  socket.on("close", () => {
    sockets.delete(connection);
    rooms.drop(connection, now());
  });
  rooms.connect(/^\/rooms\/(\w+)/.exec(request.url ?? "")?.[1] ?? "", connection, now());
});

server.listen(Number(PORT), "127.0.0.1", () => {
  console.log(`Play at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
