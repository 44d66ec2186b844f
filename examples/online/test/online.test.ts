import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Guest, Match, verifyDeal } from "iroko";
import { chromium, type Page } from "playwright-core";
import { Server } from "./servers.js";

const server = new Server("java");
const file = () => join(server.saves, readdirSync(server.saves).find((name) => name.endsWith(".json"))!);
const saved = () => JSON.parse(readFileSync(file(), "utf8")) as { record: string; seals: string; rules: string };
after(() => server.kill());

const textOf = (page: Page, id: string) => page.locator(`#${id}`).innerText();
const shows = (page: Page, id: string, text: string) => page.locator(`#${id}`, { hasText: text }).waitFor();

/** Taps the first move that a page offers, until a person is to move after that many moves, or the end. */
async function playTo(moves: number, pages: Page[]): Promise<void> {
  for (let match = Match.fromRecord(saved().record); !match.over && (match.length < moves || match.turn > 1); ) {
    const mover = pages[match.turn];
    if (mover) await mover.locator("#moves button", { hasText: match.legal[0]! }).first().click();
    const before = match.record;
    while (saved().record === before) await new Promise((resolve) => setTimeout(resolve, 5));
    match = Match.fromRecord(saved().record);
  }
}

test("two people play a knock-out through a reload and a killed server, and see the deal verified", async (t) => {
  await server.start();
  const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
  t.after(() => browser.close());
  const errors: Error[] = [];
  const pages: Page[] = [];
  for (const ending of ["", "", "/watch"]) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    page.on("pageerror", (error) => errors.push(error));
    await page.goto((pages[0]?.url() ?? server.address) + ending);
    await shows(page, "status", pages.length === 0 ? "Waiting" : "Seat 0 to move");
    pages.push(page);
  }
  const [first, second, spectator] = pages as [Page, Page, Page];
  const players = [first, second];

  await playTo(6, players);
  await second.goto("about:blank");
  await shows(first, "seats", "Seat 1 (away)");
  await second.goto(first.url());
  await first.reload();
  for (const [seat, page] of players.entries()) {
    const { hand } = Match.fromRecord(saved().record, "whot").view(seat);
    await shows(page, "hand", hand.join(", "));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  assert.equal(await textOf(spectator, "hand"), "");

  await playTo(12, players);
  await server.kill();
  await shows(first, "status", "Connection lost");
  await server.start();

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

  await t.test("a guest refuses what is no message", () => {
    const guest = new Guest(null);
    for (const text of ["", "null", "[]", '{"type":"update"}', '{"type":"update","lean":7}']) {
      assert.throws(() => guest.receive(text), { code: "malformed-message" });
    }
    assert.equal(guest.receive('{"type":"of-a-later-release","with":{"more":[1]}}').answer, undefined);
  });
});
