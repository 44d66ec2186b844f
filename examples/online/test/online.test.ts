import assert from "node:assert/strict";
import { type ChildProcess, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { Guest, Match, verifyDeal } from "iroko";
import { chromium, type Page } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "iroko-online-"));
const file = join(folder, "table.json");
const saved = () => JSON.parse(readFileSync(file, "utf8")) as { record: string; seals: string; rules: string };
let server: ChildProcess | undefined;

after(() => {
  server?.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

/** Starts a server, and gives the links that it prints: one for each seat, and one to watch. */
async function serve(command: string, args: string[], env = {}): Promise<string[]> {
  const started = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  server = started;
  const links: string[] = [];
  for await (const line of createInterface(started.stdout)) {
    links.push(...(/http:\/\/127\.0\.0\.1:\S+/.exec(line) ?? []));
    if (line.startsWith("For a new game")) return links;
  }
  throw new Error("the server stopped");
}

const textOf = (page: Page, id: string) => page.locator(`#${id}`).innerText();
const shows = (page: Page, id: string, text: string) => page.locator(`#${id}`, { hasText: text }).waitFor();

/** Taps the first move that a page offers, until a person is to move after that many moves, or the end. */
async function playTo(moves: number, pages: Page[]): Promise<void> {
  for (let match = Match.fromRecord(saved().record); !match.over && (match.length < moves || match.turn > 1); ) {
    const mover = pages[match.turn];
    if (mover) await mover.locator("#moves button", { hasText: match.legal[0] }).first().click();
    const before = match.record;
    while (saved().record === before) await new Promise((resolve) => setTimeout(resolve, 5));
    match = Match.fromRecord(saved().record);
  }
}

test("two people play a knock-out through a reload and a killed server, and see the deal verified", async (t) => {
  const links = await serve("../../examples/online/start", [], { JAVA_OPTS: `-Dport=0 -Dpause=0 -Dtable=${file}` });
  const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
  t.after(() => browser.close());
  const errors: Error[] = [];
  const pages: Page[] = [];
  for (const link of links) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(link);
    await shows(page, "status", pages.length === 0 ? "Waiting" : "Seat 0 to move");
    pages.push(page);
  }
  const [first, second, spectator] = pages as [Page, Page, Page];
  const players = [first, second];

  await playTo(6, players);
  await second.goto("about:blank");
  await shows(first, "seats", "Seat 1 (away)");
  await second.goto(links[1]!);
  await first.reload();
  for (const [seat, page] of players.entries()) {
    const { hand } = Match.fromRecord(saved().record, "whot").view(seat);
    await shows(page, "hand", hand.join(", "));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  assert.equal(await textOf(spectator, "hand"), "");

  await playTo(12, players);
  server!.kill("SIGKILL");
  await once(server!, "exit");
  await shows(first, "status", "Connection lost");
  const options = [`-Dport=${new URL(links[0]!).port}`, `-Dtable=${file}`];
  assert.deepEqual(await serve("java", [...options, "-cp", "target/quick/online.jar", "games.iroko.online.Server"]), links);

  await spectator.close();
  await playTo(Infinity, players);
  for (const page of players) await shows(page, "verdict", "deal verified");
  await first.reload();
  await shows(first, "verdict", "deal verified");
  assert.deepEqual(errors, []);

  await t.test("the package names what does not fit in the record of that game", () => {
    const { record, seals, rules } = saved();
    const match = verifyDeal(record, { seals, rules });
    assert.ok(match.over);
    const [host, share] = match.tag("Shares")!.split(",") as [string, string];
    const misfit = (text: string, code: string) => assert.throws(() => verifyDeal(text, { seals, rules }), { code });
    misfit(record.replace(share, host), "wrong-share");
    misfit(record.replace(/Key "\w+/, `Key "${host}`), "wrong-key");
    misfit(record.replace("hand=5", "hand=4"), "other-rules");
    misfit(record.replace("[Result", `[Position "${match.at(0).position}"]\n[Result`), "set-position");
    misfit(record.replace("\n\n", "\n\npass "), "nothing-to-pass");
    assert.throws(() => Match.fromRecord(record.replace(share, host)), { code: "wrong-key" });
  });

  await t.test("a guest has the same updates as the match, and refuses what is no message", async () => {
    const guest = Guest.fromText(await first.evaluate(() => localStorage.getItem(location.hash.slice(1))!));
    assert.deepEqual(guest.updatesSince(-1), Match.fromRecord(saved().record).updatesSince(0, -1));
    for (const text of ["", "null", "[]", '{"type":"update"}', '{"type":"update","lean":7}']) {
      assert.throws(() => guest.receive(text), { code: "malformed-message" });
    }
    assert.equal(guest.receive('{"type":"of-a-later-release","with":{"more":[1]}}').answer, undefined);
  });
});
