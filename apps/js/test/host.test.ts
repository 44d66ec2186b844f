// iroko/host. Java's tests hold the table to its rules; these see that it was compiled whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ask, Guest, Match } from "iroko";
import { OnlineTable, Rooms } from "iroko/host";

for (const rules of ["whyo rounds=1", "whot quick players=4 mode=knock-out", "whot players=4 with=teams,check-up"]) {
  test(`a table of ${rules} that is loaded for each request ends, though one human never moves`, () => {
    const machines = rules.startsWith("whot") ? [2, 3] : [];
    const opened = OnlineTable.open({ rules, machines, player: "hard", names: { 0: "<b>Ad\u00e9" } });
    const guests = [0, 1].map((seat) => new Guest(opened.token(seat)));
    let saved = opened.text;
    let now = 1e12;
    let wakeAt: number | undefined;
    const sent = guests.map((guest, seat) => [String(seat), guest.join()] as const);
    while (sent.length > 0 || wakeAt !== undefined) {
      const table = OnlineTable.resume(saved);
      const next = sent.shift();
      if (!next) now = wakeAt!;
      let orders = next ? table.receive(...next, now) : table.wake(now);
      for (;;) {
        if (orders.mustSave) saved = table.text;
        for (const { connection, text } of orders.letters) {
          const { message, answer } = guests[Number(connection)]!.receive(text);
          assert.notEqual(message.type, "refused", text);
          if (answer) sent.push([connection, answer]);
          const { view } = guests[0]!;
          if (connection === "0" && message.type === "update" && view!.legal.length > 0) {
            sent.push(["0", guests[0]!.move(ask(view!, "hard").move)]);
          }
        }
        wakeAt = orders.wakeAt;
        if (!orders.search) break;
        orders.search.run();
        orders = table.wake(now);
      }
    }
    const table = OnlineTable.fromText(saved);
    assert.deepEqual([table.phase, table.seats[0]!.name, table.seats[1]!.status], ["over", "<b>Ad\u00e9", "stand-in"]);
    assert.deepEqual(guests[0]!.view, Match.fromRecord(table.result!.record).view(0));
    assert.equal(guests[1]!.verdict?.code, machines.length > 0 ? "verified" : undefined);
    assert.throws(() => OnlineTable.resume(saved.replace("hard", "easy")), { code: "bad-save" });
  });
}

test("the tables that 0.3.0 saved on the JVM open", () => {
  const folder = "../../../extras/host/src/test/resources/release-0.3.0/";
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  assert.ok(files.length > 0);
  for (const name of files) {
    const table = OnlineTable.fromText(readFileSync(folder + name, "utf8"));
    assert.equal(OnlineTable.resume(table.text).phase, table.phase);
  }
});

test("rooms hand the server its own error back, and send nothing unsaved", () => {
  const sent: string[] = [];
  let failure: Error | undefined = undefined;
  const save = () => {
    if (failure) throw failure;
  };
  const rooms = new Rooms({ send: (_, text) => sent.push(text), close() {}, save, delete() {} }, { most: 1 });
  const code = rooms.open('{"rules": "whot"}', 0);
  assert.throws(() => rooms.open('{"rules": "whot"}', 0), { code: "too-many-rooms" });
  rooms.connect(code.toLowerCase(), "a", 0);
  failure = new Error("the disk is full");
  assert.throws(() => rooms.receive("a", Guest.newcomer().join(), 0), failure);
  assert.deepEqual(sent, []);
});

test("a client downloads nothing of the host", () => {
  const [client, host] = ["iroko", "host"].map((name) => readFileSync(`../dist/${name}.js`, "utf8").replaceAll("\\\n", ""));
  const words = "every seat at this table is taken";
  assert.deepEqual([client!.includes(words), host!.includes(words)], [false, true]);
});
