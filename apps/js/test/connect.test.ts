// The entry point "iroko/connect", on sockets that lead straight to real rooms, and on a clock of the test's own.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Match } from "iroko";
import { type Connection, connect, type ConnectOptions, type GuestStorage } from "iroko/connect";
import { Rooms } from "iroko/host";

function memory(texts = new Map<string, string>()) {
  return { texts, getItem: texts.get.bind(texts), setItem: texts.set.bind(texts), removeItem: texts.delete.bind(texts) };
}

function room(t: TestContext, rules = "whot players=2") {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e12 });
  const sockets: Socket[] = [];
  const saves: string[] = [];
  const newRooms = () =>
    new Rooms({
      send: (connection, data) => sockets[Number(connection)]?.hear(new MessageEvent("message", { data })),
      close: (connection) => sockets[Number(connection)]?.hear(new Event("close")),
      save: (_, text) => void saves.push(text),
      delete() {},
    });
  let rooms = newRooms();
  const code = rooms.open(JSON.stringify({ rules }), Date.now());

  class Socket extends EventTarget {
    readonly name = String(sockets.push(this) - 1);
    readonly sent: { type: string }[] = [];
    readyState = 1;
    silent = false;

    constructor() {
      super();
      this.hear(new Event("open"));
      rooms.connect(code, this.name, Date.now());
    }

    hear(event: Event): void {
      if (!this.silent) setImmediate(() => this.dispatchEvent(event));
    }

    send(text: string): void {
      this.sent.push(JSON.parse(text) as { type: string });
      if (!this.silent) rooms.receive(this.name, text, Date.now());
    }

    close(): void {
      rooms.drop(this.name, Date.now());
    }
  }

  async function pass(millis = 0): Promise<void> {
    for (let step = -10; step < millis / 250; step++) {
      t.mock.timers.tick(step < 0 ? 0 : 250);
      rooms.wake(Date.now());
      await settle();
    }
  }

  async function join(options: ConnectOptions = {}): Promise<Connection> {
    const line = await connect(`ws://127.0.0.1/rooms/${code}`, { WebSocket: Socket, storage: memory(), ...options });
    t.after(() => line.close());
    await pass();
    return line;
  }

  async function play(moves: number, lines: Connection[]): Promise<void> {
    for (let line; moves-- > 0 && (line = lines.find((each) => each.canMove)); await pass()) {
      line.move(line.guest.view!.legal[0]!);
    }
  }

  async function restart(text: string): Promise<void> {
    rooms = newRooms();
    rooms.restore(code, text, Date.now());
    for (const socket of sockets) socket.hear(new Event("close"));
    await pass(2000);
  }

  const moves = () => sockets.flatMap(({ sent }) => sent).filter(({ type }) => type === "move").length;
  return { sockets, saves, pass, join, play, restart, moves };
}

test("a newcomer reloads into the same seat, and catches up in one change and one write", async (t) => {
  const { join, play, saves } = room(t, "whyo");
  const storage = memory();
  const lines = [await join({ name: "Ada", storage }), await join({ name: "Obi" })];
  await play(20, lines);
  lines[0]!.close();
  const writes = t.mock.method(storage, "setItem");
  const changes: [string, number][] = [];
  const again = await join({ name: "Ada", storage, onChange: ({ status, guest }) => changes.push([status, guest.seen]) });
  assert.deepEqual(changes, [["open", 20]]);
  assert.deepEqual([again.table?.seat, again.table?.names], [0, ["Ada", "Obi"]]);
  assert.equal(writes.mock.calls.filter((call) => call.arguments[0] !== "iroko-guests").length, 1);
  const { record } = JSON.parse(saves.at(-1)!) as { record: string };
  assert.deepEqual(again.guest.updatesSince(-1), Match.fromRecord(record).updatesSince(0, -1));
});

test("a token takes its seat from another device, and a fifth device replaces the first", async (t) => {
  const { join } = room(t);
  const storage = memory();
  const lines = [];
  for (let device = 0; device < 5; device++) lines.push(await join({ token: "5e".repeat(32), storage }));
  assert.deepEqual(lines.map(({ status }) => status), ["ended", "open", "open", "open", "open"]);
  assert.equal(lines[0]!.refusal?.code, "replaced");
  assert.equal(storage.texts.size, 2, "the others still need what is stored");
});

test("a second move in one view is dropped, and a refused move can be followed by another", async (t) => {
  const { join, pass, moves } = room(t, "whyo");
  const [ada, obi] = [await join({ name: "Ada" }), await join({ name: "Obi" })];
  const legal = ada.guest.view!.legal[0]!;
  assert.deepEqual([obi.move(legal), ada.move("nonsense"), ada.move(legal)], [false, true, false]);
  await pass();
  assert.equal(ada.refusal?.code, "not-a-move");
  assert.deepEqual([ada.move(legal), ada.move(legal), ada.refusal], [true, false, undefined]);
  await pass();
  assert.deepEqual([moves(), obi.guest.seen], [2, 1]);
});

test("a silent line is down within 15 seconds, with no deadline, and keeps no move for later", async (t) => {
  const { join, pass, sockets, moves } = room(t, "whyo");
  const states: [string, boolean][] = [];
  const onChange = (line: Connection) => states.push([line.status, line.millisLeft !== undefined]);
  const ada = await join({ name: "Ada", onChange });
  await join({ name: "Obi" });
  sockets[0]!.silent = true;
  ada.move(ada.guest.view!.legal[0]!);
  states.length = 0;
  await pass(14_000);
  assert.deepEqual(states, [["down", false], ["open", true]]);
  assert.deepEqual([moves(), ada.guest.seen, ada.canMove], [1, 0, true]);
});

test("a mended line leaves a stand-in in the seat until the player takes it back", async (t) => {
  const { join, pass, restart, saves } = room(t, "whyo");
  const [ada] = [await join({ name: "Ada" }), await join({ name: "Obi" })];
  while (ada.table?.seats[0] !== "stand-in") await pass(1000);
  await restart(saves.at(-1)!);
  assert.deepEqual([ada.status, ada.table.seats[0]], ["open", "stand-in"]);
  ada.takeBack();
  await pass();
  assert.equal(ada.table.seats[0], "here");
});

test("it says when the table has gone back, and can move in that view again", async (t) => {
  const { join, play, restart, saves } = room(t, "whyo");
  const lines = [await join({ name: "Ada" }), await join({ name: "Obi" })];
  const older = saves.at(-1)!;
  await play(1, lines);
  await restart(older);
  assert.deepEqual(lines.map(({ wentBack, guest }) => [wentBack, guest.seen]), [[true, 0], [true, 0]]);
  await play(1, lines);
  assert.deepEqual([lines[0]!.wentBack, lines[0]!.guest.seen], [false, 1]);
});

test("a share waits for a slow storage, and a move that waited is not sent on a later line", async (t) => {
  const { join, pass, sockets, moves } = room(t);
  const quick = memory();
  let delay = 0;
  const storage: GuestStorage = {
    ...quick,
    async setItem(key, text) {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      quick.setItem(key, text);
    },
  };
  const ada = await join({ name: "Ada", storage });
  delay = 2500;
  await join({ name: "Obi" });
  assert.equal(ada.table?.phase, "sealed");
  await pass(3000);
  assert.equal(ada.table?.phase, "playing");

  assert.ok(ada.move(ada.guest.view!.legal[0]!));
  sockets[0]!.hear(new Event("close"));
  await pass(8000);
  assert.deepEqual([moves(), ada.canMove], [0, true]);
});

test("play goes on when the storage throws, hangs or is missing, and the user is told", async (t) => {
  const { join, pass } = room(t, "whot players=3");
  const full = memory();
  const failing = t.mock.method(full, "setItem", () => {
    throw new Error("full");
  });
  let told: Error | undefined;
  const ada = await join({ name: "Ada", storage: full, onChange: (line) => (told = line.storageFailure) });
  assert.equal(told?.message, "full");
  const hanging = memory();
  const obi = await join({ name: "Obi", storage: hanging });
  t.mock.method(hanging, "setItem", () => new Promise(() => {}));
  const eze = await join({ name: "Eze", storage: undefined });
  failing.mock.restore();
  await pass(7000);
  assert.equal(ada.table?.phase, "playing");
  assert.deepEqual([told, obi.storageFailure?.message], [undefined, "the storage did not answer"]);
  assert.ok(eze.storageFailure);
});

test("a damaged guest is reported", async (t) => {
  const { join } = room(t);
  const storage = memory();
  (await join({ name: "Ada", storage })).close();
  for (const [key, text] of storage.texts) storage.setItem(key, text.replace("seat=", "seat=1"));
  assert.equal(((await join({ name: "Ada", storage })).storageFailure as { code?: string }).code, "bad-save");
});

test("a guest is removed when its room expires, and by another guest after 30 days", async (t) => {
  const { join, pass } = room(t);
  const [open, closed] = [memory(), memory(new Map([["mine", "kept"]]))];
  const ada = await join({ name: "Ada", storage: open });
  (await join({ name: "Obi", storage: closed })).close();
  assert.deepEqual([open.texts.size, closed.texts.size], [2, 3]);
  for (let day = 0; day < 31; day++, await pass(1000)) t.mock.timers.setTime(Date.now() + 24 * 3_600_000);
  assert.deepEqual([ada.status, ada.refusal?.code, open.texts.size], ["ended", "no-room", 0]);
  await join({ token: "5e".repeat(32), storage: closed });
  assert.deepEqual([...closed.texts.keys()], ["mine"]);
});

test("one who leaves the waiting room does not sit down again when the line mends", async (t) => {
  const { join, pass, restart, saves } = room(t);
  const storage = memory();
  const [ada, watcher] = [await join({ name: "Ada", storage }), await join()];
  ada.leave();
  await pass();
  await restart(saves.at(-1)!);
  assert.deepEqual([ada.status, watcher.table?.seats, storage.texts.size], ["ended", ["empty", "empty"], 0]);
});

test("a join that is refused ends the line, and a bad address is refused at once", async (t) => {
  const { join } = room(t);
  const line = await join({ name: "Ada".repeat(500) });
  assert.deepEqual([line.status, line.refusal?.code], ["ended", "too-long"]);
  for (const address of ["/rooms/BCDFGH", "ftp://127.0.0.1/", "ws://127.0.0.1/#x"]) {
    await assert.rejects(connect(address, { WebSocket: class {} }), { code: "bad-input" });
  }
});
