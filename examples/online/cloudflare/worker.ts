// Serves each table from a Durable Object of its own, which hibernates between events.
import { DurableObject } from "cloudflare:workers";
import { IrokoError, Rooms } from "iroko/host";

interface Env {
  ROOM: DurableObjectNamespace<Room>;
  LOBBY: DurableObjectNamespace<Lobby>;
  MOST_ROOMS?: string;
  KEEP?: string;
  PAUSE?: string;
  TURN?: string;
}

/** The most bytes in a request. */
const LONGEST = 4096;
/** A client that pings by itself is checked this much later, which leaves its room the time to hibernate. */
const GRACE = 8000;

/** What a socket remembers while its object hibernates. */
const attached = (socket: WebSocket) => socket.deserializeAttachment() as { connection: string; heard: number };
const codeOf = (request: Request) => Rooms.code(/\/rooms\/(\w+)/.exec(request.url)?.[1] ?? "");
const lobby = (env: Env) => env.LOBBY.getByName("lobby");

export default {
  async fetch(request, env) {
    if (request.headers.get("upgrade") === "websocket") return env.ROOM.getByName(`/${codeOf(request)}`).fetch(request);
    if (new URL(request.url).pathname !== "/rooms") return new Response(null, { status: 404 });
    if (request.method !== "POST") return Response.json({ rooms: await lobby(env).size() });
    if (!(Number(request.headers.get("content-length") ?? NaN) <= LONGEST)) return new Response(null, { status: 413 });
    const body = await request.text();
    const code = await lobby(env).reserve();
    if (code) return env.ROOM.getByName(`/${code}`).open(code, body);
    const full = { code: "too-many-rooms", arguments: {}, text: "the server has no room for another table" };
    return Response.json(full, { status: 503 });
  },
} satisfies ExportedHandler<Env>;

/** The codes that are in use. No move passes through it. */
export class Lobby extends DurableObject<Env> {
  readonly #codes = new Set([...this.ctx.storage.kv.list()].map(([code]) => code));

  size(): number {
    return this.#codes.size;
  }

  /** A code that no room has, unless there are too many rooms. */
  reserve(): string | undefined {
    if (this.#codes.size >= Number(this.env.MOST_ROOMS ?? 10_000)) return undefined;
    const code = Rooms.newCode();
    if (this.#codes.has(code)) return this.reserve();
    this.#codes.add(code);
    this.ctx.storage.kv.put(code, true);
    return code;
  }

  release(code: string): void {
    this.#codes.delete(code);
    this.ctx.storage.kv.delete(code);
  }
}

/** One table. The platform sends nothing until what was stored before it is safe. */
export class Room extends DurableObject<Env> {
  /** Connections that the table knows, but whose sockets went in a restart. */
  readonly #gone = new Set<string>();
  readonly #rooms = new Rooms(
    {
      send: (connection, text) => {
        const [socket] = this.#sockets(connection);
        if (socket) socket.send(text);
        else this.#gone.add(connection);
      },
      close: (connection) => this.#sockets(connection)[0]?.close(1000),
      save: (code, text) => this.ctx.storage.kv.put("table", [code, text]),
      delete: (code) => this.ctx.waitUntil(Promise.all([this.ctx.storage.deleteAll(), lobby(this.env).release(code)])),
    },
    { keep: Number(this.env.KEEP ?? 3_600_000), terms: { pause: Number(this.env.PAUSE ?? 1000), turnTime: Number(this.env.TURN ?? 30_000) } },
  );

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // A client's ping is answered without waking this object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('{"type":"ping"}', '{"type":"pong"}'));
    const saved = ctx.storage.kv.get<[string, string]>("table");
    if (!saved) return;
    this.#rooms.resume(...saved, Date.now());
    for (const socket of this.#sockets()) this.#rooms.connect(saved[0], attached(socket).connection, Date.now());
  }

  async open(code: string, request: string): Promise<Response> {
    try {
      await this.#tell((now) => this.#rooms.open(code, request, now));
      return Response.json({ code });
    } catch (error) {
      await lobby(this.env).release(code);
      if (!(error instanceof IrokoError)) throw error;
      return Response.json(error.data, { status: 400 });
    }
  }

  override async fetch(request: Request): Promise<Response> {
    const { 0: client, 1: socket } = new WebSocketPair();
    const connection = crypto.randomUUID();
    this.ctx.acceptWebSocket(socket, [connection]);
    socket.serializeAttachment({ connection, heard: Date.now() });
    await this.#tell((now) => this.#rooms.connect(codeOf(request), connection, now));
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    const { connection } = attached(socket);
    socket.serializeAttachment({ connection, heard: Date.now() });
    return this.#tell((now) => this.#rooms.receive(connection, String(message), now));
  }

  override webSocketClose(socket: WebSocket): Promise<void> {
    return this.#tell((now) => this.#rooms.drop(attached(socket).connection, now));
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.#tell(() => {});
  }

  #sockets(connection?: string): WebSocket[] {
    return this.ctx.getWebSockets(connection).filter((socket) => socket.readyState === WebSocket.OPEN);
  }

  /** Tells the room when each socket was last heard, and then what has happened, and sets the next alarm. */
  async #tell(happening: (now: number) => unknown): Promise<void> {
    for (const socket of this.#sockets()) {
      const { connection, heard } = attached(socket);
      const pinged = Number(this.ctx.getWebSocketAutoResponseTimestamp(socket));
      this.#rooms.heard(connection, Math.max(heard, pinged + GRACE));
    }
    happening(Date.now());
    let next = this.#rooms.wake(Date.now());
    for (const connection of this.#gone) {
      this.#rooms.drop(connection, Date.now());
      this.#gone.delete(connection);
      next = this.#rooms.wake(Date.now());
    }
    if (next !== undefined) await this.ctx.storage.setAlarm(next);
  }
}
