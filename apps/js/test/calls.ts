// Prints the rates of what a product calls, for benchmarks/against. It takes the path of a build's iroko.js.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type * as Iroko from "iroko";

const { Match } = (await import(pathToFileURL(process.argv[2]!).href)) as typeof Iroko;
const ROUNDS = 8;

/** What is used here of mykeels/whot. */
interface PeerCard {
  matches(other: PeerCard): boolean;
}
interface PeerGame {
  pile: { top(): PeerCard };
  turn: {
    next(): { toPick: number; hand(): PeerCard[]; play(index: number, calls: string): unknown; pick(): unknown; empty(): boolean };
    execute(top: PeerCard): void;
    switch(): void;
  };
}
const Peer = createRequire(import.meta.url)("whot") as new (props: { noOfPlayers: number }) => PeerGame;

const below = (bound: number) => Math.floor(Math.random() * bound);

function random(): number {
  let moves = 0;
  for (let match = new Match("whot", { seed: below(1e9) }); !match.over; moves++) {
    const { legal } = match;
    match = match.play(legal[below(legal.length)]!);
  }
  return moves;
}

/** It ends no game by count, so a game stops at the length of our longest. Its faults end a few sooner. */
function peer(): number {
  let moves = 0;
  try {
    for (const { turn, pile } = new Peer({ noOfPlayers: 2 }); moves < 2000; moves++) {
      const player = turn.next();
      const fitting = player.toPick ? [] : player.hand().flatMap((card, at) => (card.matches(pile.top()) ? at : []));
      const chosen = fitting[below(fitting.length + 1)];
      if (chosen === undefined) {
        player.pick();
        turn.switch();
      } else {
        player.play(chosen, "Circle");
        if (player.empty()) break;
        turn.execute(pile.top());
      }
    }
  } catch {
    // The moves so far count.
  }
  return moves;
}

const games = Array.from({ length: 50 }, (_, seed) => {
  let match = new Match("whot", { seed });
  while (!match.over) match = match.play(match.ask("hard").move);
  return match.moves;
});

function withViews(): number {
  games.forEach((moves, seed) => {
    let match = new Match("whot", { seed });
    for (const move of moves) match = match.play(move, { seat: match.view(match.turn).seat });
  });
  return games.flat().length;
}

const measures = {
  "A move with its view, in npm": withViews,
  "Random Whot in npm, by legal and play": random,
  "Random Whot in mykeels/whot, in the same process": peer,
};
const best = new Map<string, number>();
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, work] of Object.entries(measures)) {
    const from = performance.now();
    let moves = 0;
    while (performance.now() - from < 200) moves += work();
    best.set(name, Math.max(best.get(name) ?? 0, (1000 * moves) / (performance.now() - from)));
  }
}
for (const [name, rate] of best) console.log(Math.round(rate), name);
