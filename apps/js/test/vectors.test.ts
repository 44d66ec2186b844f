// The expected results that the Java engine is held to. Those of the solver do not apply, as the package has none.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Match } from "iroko";
import { mix, randomStep } from "./dice.js";

function rows<Column extends string>(file: string): Record<Column, string>[] {
  const lines = readFileSync(`../../../extras/testkit/src/main/resources/vectors/${file}`, "utf8").trim().split("\n");
  const [headings = [], ...others] = lines.map((line) => line.split("\t"));
  assert.ok(others.length > 0);
  const row = (cells: string[]) => headings.map((heading, i) => [heading, cells[i] === "-" ? "" : cells[i]]);
  return others.map((cells) => Object.fromEntries(row(cells)) as Record<Column, string>);
}

test("moves lead to the position", () => {
  for (const row of rows<"case" | "rules" | "seed" | "from" | "moves" | "position" | "legal" | "ranks">("moves.tsv")) {
    let match = new Match(row.rules, { seed: row.seed, position: row.from || undefined });
    for (const move of row.moves.split(" ").filter(Boolean)) {
      match = move.startsWith("leave-") ? match.leave(Number(move.slice("leave-".length))) : match.play(move);
    }
    assert.deepEqual(
      [match.position, match.legal.join(" "), match.outcome?.ranks.join() ?? ""],
      [row.position, row.legal, row.ranks],
      row.case,
    );
  }
});

test("move sequences are counted", () => {
  for (const { rules, seed, counts } of rows<"rules" | "seed" | "counts">("perft.tsv")) {
    const found = counts.split(",").map(() => 0);
    const count = (match: Match, depth: number) => {
      const { legal } = match;
      found[depth]! += legal.length;
      if (depth + 1 < found.length) legal.forEach((move) => count(match.play(move), depth + 1));
    };
    count(new Match(rules, { seed }), 0);
    assert.equal(found.join(), counts, rules);
  }
});

test("random games give the totals", () => {
  for (const row of rows<"rules" | "seed" | "games" | "moves" | "wins" | "scoreTotals">("totals.tsv")) {
    const ends = Array.from({ length: Number(row.games) }, (_, game) => {
      const seed = mix(BigInt(row.seed), game);
      let match = new Match(row.rules, { seed });
      while (!match.over) match = randomStep(match, seed);
      return { moves: match.length, ...match.outcome! };
    });
    const sum = (of: (end: (typeof ends)[0]) => number) => ends.reduce((total, end) => total + of(end), 0);
    const bySeat = (of: (end: (typeof ends)[0], seat: number) => number) =>
      ends[0]!.ranks.map((_, seat) => sum((end) => of(end, seat))).join();
    assert.deepEqual(
      [
        sum((end) => end.moves),
        bySeat((end, seat) => Number(end.winner === seat)),
        bySeat((end, seat) => end.scores[seat]!),
      ],
      [Number(row.moves), row.wins, row.scoreTotals],
      row.rules,
    );
  }
});

test("hard scores each playable card", () => {
  for (const { rules, position, scores } of rows<"rules" | "position" | "scores">("preferences.tsv")) {
    const { candidates } = new Match(rules, { seed: 1, position }).ask("hard");
    assert.equal(candidates.map(({ move, score }) => `${move.replace(/^whot-.*/, "whot")}=${score}`).join(" "), scores);
  }
});
