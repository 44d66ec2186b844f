// The manual's recipe for boardgame.io, on a real server, with an ear on every client's socket.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { ask, Match } from "iroko";

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { Server } = require("boardgame.io/server");

const [recipe = ""] = /(?<=^```ts\n)\/\/ boardgame\.ts[^]*?(?=^```)/m.exec(readFileSync("../../../docs/javascript.md", "utf8")) ?? [];
mkdirSync("target", { recursive: true });
writeFileSync("target/boardgame.ts", recipe);
const { Whot } = await import(new URL("target/boardgame.ts", import.meta.url).href);

async function until(holds: () => unknown): Promise<void> {
  for (let tries = 0; !holds(); tries++) {
    assert.ok(tries < 6000, String(holds));
    await setTimeout(5);
  }
}

/** Plays a game at four seats, with a spectator who comes late, and returns what each was sent that it may not know. */
async function leaks(game: object): Promise<string[]> {
  const server = Server({ games: [game], origins: false });
  const listening = (await server.run({ port: { port: 0, host: "127.0.0.1" } })).appServer;
  if (!listening.listening) await once(listening, "listening");
  const address = `http://127.0.0.1:${listening.address().port}`;
  const { matchID } = await new LobbyClient({ server: address }).createMatch("whot", { numPlayers: 4 });
  const clients: ReturnType<typeof Client>[] = [];
  const heard: { seat: number | null; moves: number; text: string }[] = [];
  let moves = 0;
  async function join(seat: number | null) {
    const client = Client({ game, matchID, playerID: seat?.toString(), debug: false, multiplayer: SocketIO({ server: address }) });
    client.start();
    client.transport.socket.onAny((...all: unknown[]) => heard.push({ seat, moves, text: JSON.stringify(all) }));
    clients.push(client);
    await until(() => client.getState());
  }
  async function send(seat: number, name: string, ...words: string[]) {
    const before = clients[seat].getState()._stateID;
    clients[seat].moves[name](...words);
    await until(() => clients.every((client) => client.getState()._stateID > before));
  }
  try {
    for (const seat of [0, 1, 2, 3]) await join(seat);
    if (!clients[0].getState().G.view) await send(1, "deal");
    for (let view = clients[0].getState().G.view; !view.over; view = clients[0].getState().G.view) {
      if (moves === 5) await join(null);
      moves++;
      await send(view.turn, "play", ask(clients[view.turn].getState().G.view, "hard").move);
    }
    const match = Match.fromRecord((await server.db.fetch(matchID, { state: true })).state.G.record, "whot");
    assert.deepEqual(clients[4].getState().ctx.gameover, match.outcome);
    const cardsIn = (text: string) => text.match(/(circle|triangle|cross|square|star)-\d+|Key|Seed/g) ?? [];
    return heard.flatMap(({ seat, moves, text }) => {
      const known = JSON.stringify(match.at(moves).updatesSince(seat, -1));
      return cardsIn(text).filter((word) => !cardsIn(known).includes(word as never));
    });
  } finally {
    clients.forEach((client) => client.stop());
    server.app._io.close();
  }
}

test("no client is sent a key or a hidden card", async () => assert.deepEqual(await leaks(Whot), []));

test("a deal in setup would be", async () => {
  const setup = () => ({ record: new Match("whot players=4").record });
  assert.ok((await leaks({ ...Whot, setup })).includes("Key"));
});
