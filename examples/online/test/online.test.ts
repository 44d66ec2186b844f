import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Guest, Match, verifyDeal } from "iroko";
import { chromium, type Page } from "playwright-core";
import { Proxy } from "./proxy.js";
import { Server } from "./servers.js";

const server = new Server("java");
const hasty = new Server("node", { TURN: "2500" });
const file = () => join(server.saves, readdirSync(server.saves).find((name) => name.endsWith(".json"))!);
const saved = () => JSON.parse(readFileSync(file(), "utf8")) as { record: string; seals: string; rules: string };
const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
const errors: Error[] = [];
after(() => Promise.all([server.kill(), hasty.kill(), browser.close()]));

const shows = (page: Page, id: string, text: string | RegExp) => page.locator(`#${id}`, { hasText: text }).waitFor();
const hand = (page: Page) => page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.card));

/** Each tap is a second after the last on the page's clock, unless a test stops that clock. */
const CLOCK = `window.clock = { now: 0, step: 1000 };
  addEventListener("pointerdown", () => { clock.now += clock.step; }, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock.now });`;

/** A phone with a storage of its own. */
async function phone(address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce", serviceWorkers: "block" });
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(CLOCK);
  await page.goto(address);
  return page;
}

async function sit(page: Page, name: string): Promise<void> {
  await page.fill("#own-name", name);
  await page.click("#sit");
}

/** Opens a room under New, and gives the phone that did. */
async function host(address: string, game: string, choose: (page: Page) => Promise<unknown>): Promise<Page> {
  const page = await phone(address);
  await shows(page, "status", "Your turn");
  await page.click(`#${game}`);
  await page.waitForSelector(`#${game}[aria-pressed=true]`);
  await page.click("#new");
  await page.selectOption("#where", "online");
  await choose(page);
  await page.click("#start");
  await sit(page, "Chukwuemeka");
  await shows(page, "guests", "A free seat");
  return page;
}

async function tap(page: Page, move: string): Promise<void> {
  if (await page.isVisible("#go-on")) await page.click("#go-on");
  const card = move.replace(/^whot-.*/, "whot");
  await page.locator(`#table[data-busy=false] :is([data-card=${card}], [data-move=${card}]).playable`).first().click({ timeout: 20_000 });
  if (card !== move) await page.click(`#shapes [data-move=${move}]`);
}

/** Taps each person's first legal move, until one is to move after that many moves, or the end. */
async function playTo(moves: number, pages: Page[]): Promise<void> {
  for (let match = Match.fromRecord(saved().record); !match.over && (match.length < moves || match.turn > 1); ) {
    const mover = pages[match.turn];
    if (mover) {
      await mover.waitForSelector("#go-on, #table[data-busy=false] .playable");
      await tap(mover, match.legal[0]!);
    }
    while (saved().record === match.record) await new Promise((resolve) => setTimeout(resolve, 5));
    match = Match.fromRecord(saved().record);
  }
}

test("two people play a knock-out on phones, through every mishap, and play again", async (t) => {
  await server.start();
  const proxy = await new Proxy(server.port).start();
  t.after(() => proxy.stop());
  const opener = await host(server.address, "whot", async (page) => {
    await page.selectOption("[name=players]", "4");
    await page.selectOption("[name=mode]", "knock-out");
    await page.click("#house-rules summary");
    await page.fill("[name=hand]", "2");
  });
  const code = await opener.innerText("#code");

  await opener.click("#invitation summary");
  const first = await phone(await opener.inputValue("#private-link"));
  await shows(first, "guests", "You (here)A free seat");
  assert.doesNotMatch(first.url(), /seat/);

  const spectator = await phone(server.address);
  await shows(spectator, "status", "Your turn");
  await spectator.click("#new");
  await spectator.selectOption("#where", "join");
  await spectator.fill("#room-code", ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await spectator.click("#start");
  await spectator.click("#watch");
  await shows(spectator, "guests", "Chukwuemeka (here)");

  const link = (await first.inputValue("#link")).replace(server.address, proxy.address.replace("ws", "http"));
  const second = await phone(link);
  await sit(second, "<b>Chukwudi");
  const players = [first, second];
  await shows(second, "turn", "Chukwuemeka's turn");
  await shows(second, "clock", /^\d+ s$/);
  for (const page of [opener, first]) await shows(page, "turn", "Your turn");
  assert.deepEqual(await hand(opener), await hand(first));
  await opener.close();
  for (const aid of ["hint", "undo", "thinking"]) assert.equal(await first.isVisible(`#${aid}`), false);

  await playTo(2, players);
  await second.goto("about:blank");
  await shows(first, "company", "<b>Chukwudi is away");
  await second.goto(link);
  await first.reload();
  for (const [seat, page] of players.entries()) {
    await shows(page, "turn", "turn");
    assert.deepEqual(await hand(page), Match.fromRecord(saved().record, "whot").view(seat).hand);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  await shows(spectator, "company", "You are watching");
  assert.deepEqual(await hand(spectator), []);
  await spectator.close();

  await playTo(3, players);
  proxy.stalled = true;
  await shows(second, "turn", "Your connection is down");
  proxy.stalled = false;
  await shows(second, "turn", "turn");

  await playTo(4, players);
  await server.kill();
  await shows(first, "turn", "Your connection is down");
  await server.start();
  for (const page of players) await shows(page, "turn", "turn");

  await playTo(Infinity, players);
  await Promise.all(players.map((page) => page.reload()));
  for (const page of players) await shows(page, "advice", /deal verified/i);
  await shows(first, "result", "Place");
  const { record, seals, rules } = saved();
  await first.click("#review");
  await shows(first, "summary", "The review found");
  await second.click("#again");
  await first.click("#leave");
  await shows(first, "company", "<b>Chukwudi wants to play again");
  await first.click("#again");
  await shows(second, "turn", "Your turn");
  assert.equal((await hand(second)).length, 2);
  await Promise.all(players.map((page) => page.close()));
  assert.deepEqual(errors, []);

  await t.test("the package names what does not fit in the record of that game", () => {
    const match = verifyDeal(record, { seals, rules });
    assert.ok(match.over);
    const [host, share] = match.tag("Shares")!.split(",") as [string, string];
    const misfit = (text: string, code: string) => assert.throws(() => verifyDeal(text, { seals, rules }), { code });
    misfit(record.replace(share, host), "wrong-share");
    misfit(record.replace(/Key "\w+/, `Key "${host}`), "wrong-key");
    misfit(record.replace("hand=2", "hand=4"), "other-rules");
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

test("a machine moves for one who runs out of time, until they take the seat back, and a replaced tab says so", async () => {
  await hasty.start();
  const first = await host(hasty.address, "whyo", async () => {});
  const second = await phone(await first.inputValue("#link"));
  await sit(second, "Bola");
  await shows(first, "log", "Time ran out, so a machine moved for you.");
  await shows(second, "log", "Time ran out, so a machine moved for Chukwuemeka.");
  await shows(first, "company", "A machine is playing for you.");
  await first.click("#take-back");
  await shows(first, "company", /^(?!A machine is playing for you)/);
  await second.close();

  const address = await first.evaluate(() => document.querySelector<HTMLInputElement>("#private-link")!.value);
  const others = await Promise.all([1, 2, 3, 4].map(() => phone(address)));
  await shows(first, "lobby", "Another tab or device has taken this one's place.");
  await Promise.all(others.map((page) => page.close()));
  await first.click("#enter");
  await shows(first, "turn", /turn|Room/);
  await first.goto(`${hasty.address}/?room=BBBBBB`);
  await sit(first, "Ada");
  await shows(first, "lobby", "There is no room with this code.");
  await first.click("#quit");
  await shows(first, "status", "Your turn");
  await first.close();
  assert.deepEqual(errors, []);
});

test("a double tap on a hold on makes one move, though the next view has come between the taps", async () => {
  const again = ["hold-on=1", "suspension=2", "general-market=3", "pick-two=off", "pick-three=off"].join(" ");
  await server.kill();
  await server.start();
  const code = await server.open({ rules: `whot shapes=1 highest=3 whots=20 hand=10 ${again}`, machines: [1] });
  const page = await phone(`${server.address}/?room=${code}`);
  await sit(page, "Ada");
  await shows(page, "turn", "Your turn");
  const card = page.locator(".hand .playable:not(.wild)").first();
  const box = (await ((await card.count()) ? card : page.locator("[data-move=draw]")).boundingBox())!;
  await page.evaluate("clock.step = 100");
  await page.mouse.click(box.x + 9, box.y + 20);
  await page.locator("#log li").first().waitFor();
  await shows(page, "turn", "Your turn");
  const before = await page.innerText("#log");
  await page.mouse.click(box.x + 9, box.y + 20);
  assert.equal(await page.isVisible("#shapes"), false);
  await page.reload();
  await shows(page, "turn", "Your turn");
  assert.equal(await page.innerText("#log"), before);
  await page.close();
});
