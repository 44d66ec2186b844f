// One suite for all three servers, over real sockets. The servers are tested side by side, as most of it is waiting.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, describe, test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { type Connection, connect, type ConnectOptions } from "iroko/connect";
import { WebSocket } from "ws";
import { Proxy } from "./proxy.js";
import { KINDS, memory, Server } from "./servers.js";

const MOST_ROOMS = 12;
const SOURCES = { java: "src/main/java/games/iroko/online/Server.java", node: "node/server.ts", cloudflare: "cloudflare/worker.ts" };

async function until(condition: () => unknown, seconds = 40): Promise<void> {
  for (const end = performance.now() + seconds * 1000; !condition(); await sleep(10)) {
    assert.ok(performance.now() < end, `waited in vain for ${String(condition)}`);
  }
}

const move = (line: Connection) => line.canMove && line.move(line.guest.view!.legal[0]!);

/** Plays first moves until every guest has that update, or the last. */
const playTo = (update: number, lines: Connection[]) =>
  until(() => {
    if (lines.every(({ guest }) => guest.seen < update)) lines.forEach(move);
    return lines.every(({ guest }) => guest.seen >= update || guest.view?.over);
  });

// They start in turn, as each start may build what the next one needs.
const servers: Server[] = [];
before(async () => {
  for (const kind of KINDS) servers.push(await new Server(kind, { MOST_ROOMS: String(MOST_ROOMS) }).start());
});
after(() => Promise.all(servers.map((server) => server.kill())));

describe("the servers", { concurrency: true }, () => {
  for (const [index, kind] of KINDS.entries()) {
    const server = () => servers[index]!;

    /** Connects a guest through a proxy of its own. To reload it, call `again`. */
    async function join(t: TestContext, code: string, options: ConnectOptions = {}) {
      const proxy = await new Proxy(server().port).start();
      t.after(() => proxy.stop());
      const storage = memory();
      async function again(): Promise<Connection> {
        const line = await connect(`${proxy.address}/rooms/${code}`, { WebSocket, storage, ...options });
        t.after(() => line.close());
        await until(() => line.status === "open" || line.status === "ended");
        return line;
      }
      return { line: await again(), proxy, storage, again };
    }

    async function pair(t: TestContext, request: object) {
      const code = await server().open(request);
      const ada = await join(t, code, { name: "Ada" });
      const obi = await join(t, code, { name: "<b>Obi</b>" });
      const lines = [ada.line, obi.line];
      await playTo(0, lines);
      return { code, ada, obi, lines };
    }

    test(`${kind}: a room that is abandoned expires, and stays gone after a restart`, { timeout: 80_000 }, async (t) => {
      const brief = await new Server(kind, { KEEP: "3000" }).start();
      t.after(() => brief.kill());
      const code = await brief.open({ rules: "whyo" });
      assert.equal(await brief.count(), 1);
      while ((await brief.count()) > 0) await sleep(200, undefined, { signal: t.signal });
      await brief.kill();
      brief.settings.KEEP = "3600000";
      await brief.start();
      const line = await connect(`${brief.address}/rooms/${code}`, { WebSocket });
      t.after(() => line.close());
      await until(() => line.refusal?.code === "no-room");
    });

    describe(kind, { concurrency: false }, () => {
      describe("while it runs", { concurrency: true }, () => {
        test("it is under 150 lines, and serves the page", async () => {
          assert.ok(readFileSync(SOURCES[kind], "utf8").trimEnd().split("\n").length < 150);
          assert.match(await (await fetch(`${server().address}/`)).text(), /<title>/);
        });

        test("a bad request, code or token is refused by name", async (t) => {
          for (const [body, code] of [["{", "malformed-message"], ['{"rules":"chess"}', "unknown-word"]] as const) {
            const response = await server().post(body);
            assert.deepEqual([response.status, ((await response.json()) as { code: string }).code], [400, code]);
          }
          assert.equal((await server().post(" ".repeat(5000))).status, 413);
          for (const code of ["BBBBBB", "x"]) {
            const { line, storage } = await join(t, code, { name: "Ada" });
            assert.deepEqual([line.status, line.refusal?.code], ["ended", "no-room"]);
            await until(() => storage.texts.size === 0);
          }
          const { code } = await pair(t, { rules: "whyo" });
          assert.equal((await join(t, code, { name: "Eze" })).line.refusal?.code, "table-full");
          assert.equal((await join(t, code.toLowerCase())).line.table?.seat, -1);
        });

        test("on a slow line that is cut again and again, a game is verified and has a rematch", async (t) => {
          const { code, ada, obi, lines } = await pair(t, { rules: "whot quick players=3 hand=3", machines: [2] });
          const watcher = await join(t, code);
          assert.deepEqual(watcher.line.table?.names.slice(0, 2), ["Ada", "<b>Obi</b>"]);
          ada.proxy.delay = 15;
          for (const update of [2, 4, 6]) {
            await playTo(update, lines);
            lines.forEach(move);
            (update === 4 ? obi : ada).proxy.cut();
          }
          await playTo(Infinity, lines);
          await until(() => lines.every(({ guest }) => guest.verdict) && watcher.line.guest.view?.over);
          assert.deepEqual(lines.map(({ guest }) => guest.verdict?.code), ["verified", "verified"]);
          assert.equal(watcher.storage.texts.size, 0);

          ada.line.close();
          const reloaded = await ada.again();
          assert.deepEqual([reloaded.table?.seat, reloaded.guest.verdict?.code], [0, "verified"]);
          assert.ok(reloaded.rematch() && obi.line.rematch());
          await until(() => [reloaded, obi.line].every(({ guest }) => guest.view?.over === false));
        });

        test("both ends notice a silent line, and the game goes on when it mends", async (t) => {
          const { ada, obi, lines } = await pair(t, { rules: "whyo" });
          assert.ok(ada.line.millisLeft! > 0);
          ada.proxy.stalled = true;
          assert.ok(move(ada.line));
          await until(() => ada.line.status === "down", 15);
          assert.deepEqual([ada.line.millisLeft, ada.line.canMove], [undefined, false]);
          await until(() => obi.line.table?.seats[0] === "away");
          assert.equal(obi.line.status, "open");
          ada.proxy.stalled = false;
          ada.proxy.cut();
          await until(() => ada.line.status === "open" && obi.line.table?.seats[0] === "here");
          await playTo(3, lines);
        });

        test("a quiet line that works is kept, and a clock runs out on it", async (t) => {
          const { lines, ada } = await pair(t, { rules: "whyo" });
          const table = ada.line.table;
          await until(() => lines.every(({ guest }) => guest.seen > 0));
          assert.ok(ada.line.guest.isStandIn(1));
          assert.equal(ada.line.table, table, "nobody came or went");
        });

        test("the manual's client plays a game to its end", async () => {
          const { stdout } = await promisify(execFile)("node", ["--import", "tsx", "node/client.ts", server().address], { timeout: 50_000 });
          assert.match(stdout, /deal verified/);
        });

        test("a client that sends without end, and reads nothing, is dropped", async (t) => {
          const code = await server().open({ rules: "whyo" });
          const socket = new WebSocket(`${server().address}/rooms/${code}`).on("error", () => {});
          t.after(() => socket.terminate());
          await once(socket, "open");
          if (kind !== "cloudflare") assert.equal(socket.extensions, "", "compression costs too much memory");
          const { line } = await join(t, code);
          socket.send(JSON.stringify({ type: "join", token: "5e".repeat(32) }));
          await until(() => line.table?.seats[0] === "here");
          socket.pause();
          // Twice the limit, as they may fall either side of the moment when the count starts again.
          for (let count = 0; count < 2002; count++) socket.send("{}");
          await until(() => line.table?.seats[0] !== "here", 15);
        });
      });

      test("after kill -9 no move is lost, and the guests that are still there come back by themselves", async (t) => {
        const { lines, ada, obi } = await pair(t, { rules: "whot players=2 hand=7" });
        await playTo(3, lines);
        const views = lines.map(({ guest }) => guest.view);
        await server().kill();
        await until(() => lines.every(({ status }) => status === "down"));
        obi.line.close();
        await server().start();
        await until(() => ada.line.status === "open" && ada.line.table?.seats[1] === "away", 15);
        lines[1] = await obi.again();
        assert.deepEqual(lines.map(({ guest }) => guest.view), views);
        assert.ok(!lines.some(({ wentBack }) => wentBack));
        await playTo(6, lines);
      });

      test("it opens no more rooms than its limit", async () => {
        assert.equal(await server().count(), 7);
        for (let rooms = 7; rooms < MOST_ROOMS; rooms++) assert.match(await server().open({ rules: "whyo" }), /^[A-Z]{6}$/);
        const response = await server().post('{"rules":"whyo"}');
        assert.deepEqual([response.status, ((await response.json()) as { code: string }).code], [503, "too-many-rooms"]);
        assert.equal(await server().count(), MOST_ROOMS);
      });
    });
  }
});
