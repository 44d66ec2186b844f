// The package as a user gets it: installed from its tarball outside the checkout, with the manual's examples.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as iroko from "iroko";
import { build } from "vite";
import { visit } from "./browser.js";
import { project, run, tarball, write } from "./project.js";

const STRICT = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self'";
const WITH_EVAL = "default-src 'self'; script-src 'self' 'unsafe-eval'";

const NODES = ["node", ...(process.env.IROKO_NODES?.split(delimiter) ?? [])];

// An example whose first line names a file is part of a page. Any other is a whole program.
const manual = ["README.md", "docs/javascript.md", "docs/house-rules.md"].map((page) => readFileSync(`../../../${page}`, "utf8")).join("");
const examples = [...manual.matchAll(/^```(?:ts|html)\n([^]*?)^```/gm)].map(([, code = ""], number) => {
  const file = /^(?:\/\/|<!--) (\w+\.\w+)/.exec(code)?.[1] ?? `program${number}.ts`;
  write(file, code);
  return file;
});

/** Runs on either entry point, and uses every kind of value that crosses into the engine. */
function tour({ check, defineRule, IrokoError, Match, readRecords }: typeof iroko): string {
  const seen: unknown[] = [];
  defineRule({
    name: "tour",
    sentence: "A 7 swaps hands, and no Whot calls stars.",
    legal: (choices) => choices.forbid("whot-star", { code: "no-stars", text: "stars are never called" }),
    after: (table) => table.playsCard() && table.top.endsWith("-7") && table.swapHands(0, 1),
  });
  for (const rules of ["whyo rounds=1", "whot players=4 reverse=10", "whot players=4 with=tour,teams,check-up"]) {
    let match = new Match(rules, { key: "5e".repeat(32) }).withTag("Name", "Ad\u00e9");
    seen.push(match.ask("expert:positions=3000"), check(match.view(1), match.legal[0]!), match.game.options());
    seen.push([...match.observation(0)], [...match.actionMask], new Match(rules).seed);
    while (!match.over) match = match.play(match.ask("strong").move);
    seen.push(match.updatesSince(1, -1), match.review(0, { positions: 300 }), [...match.walk()].length);
    seen.push(match.game.sentence(match.events(0)[0]!, ["Ada"]));
    for (const record of readRecords(match.record + match.record.replace("Key", "Seed"))) {
      try {
        seen.push(record.replay().record);
      } catch (error) {
        seen.push(error instanceof IrokoError && error.data);
      }
    }
  }
  return JSON.stringify(seen);
}

test("publint and attw find no fault", () => {
  run("publint", "run", "--strict", tarball);
  run("attw", "--exclude-entrypoints", "iroko.wasm", "iroko.script.js", "iroko.schema.json", "--", tarball);
});

test("both games take at most 300 KB gzipped, and the learned player 150 more", () => {
  assert.ok(gzipSync(readFileSync(join(project, "node_modules/iroko/dist/iroko.js"))).length <= 450_000);
});

test("the manual's examples compile, and its programs run in Node", () => {
  write("types.ts", readFileSync("types.ts", "utf8"));
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    target: "es2022",
    module: "nodenext",
    outDir: "out",
  };
  write(
    "tsconfig.json",
    JSON.stringify({ compilerOptions, files: ["types.ts", ...examples.filter((file) => file.endsWith(".ts"))] }),
  );
  run("tsc"); // That of attw, which is older than the build's, as a user's may be.
  const programs = examples.filter((file) => file.startsWith("program"));
  assert.ok(programs.length >= 5);
  for (const file of programs) assert.notEqual(run("node", `out/${file.replace(".ts", ".js")}`), "", file);
});

test("every Node loads each entry point, by import and from a CommonJS TypeScript file", () => {
  const program = `import { Match } from "iroko"; import { Rooms } from "iroko/host";
    import { connect } from "iroko/connect"; import { load } from "iroko/wasm";
    console.log(new Match("whot").turn, Rooms.newCode().length, typeof connect, typeof load);`;
  write("loads.mjs", program);
  write("loads.cts", program);
  run("tsc", "--strict", "--target", "es2022", "--module", "commonjs", "loads.cts");
  for (const node of NODES) {
    for (const file of ["loads.mjs", "loads.cjs"]) assert.equal(run(node, file), "0 6 function function\n");
  }
});

test("default Jest loads it, and tells matches apart", () => {
  mkdirSync(join(project, "jest"));
  write("jest/package.json", "{}");
  write(
    "jest/match.test.js",
    `const { Guest, Match } = require("iroko");
     const start = new Match("whyo");
     test("equal", () => expect(start.play("a").undo().equals(start)).toBe(true));
     test("deals", () => expect(new Match("whot")).not.toEqual(new Match("whot")));
     test("guests", () => expect(new Guest("a")).not.toEqual(new Guest("b")));`,
  );
  const { numPassedTests } = JSON.parse(run("jest", "--json", "--config", "jest/package.json")) as Record<string, number>;
  assert.equal(numPassedTests, 3);
});

test("Node reads the WebAssembly from beside its module, and a plain loop keeps no match", () => {
  const loop = `.then(async ({ load, Match }) => {
    if (await load().catch((error) => error instanceof WebAssembly.CompileError || Promise.reject(error))) {
      return console.log("too old");
    }
    const heapAfter = (games) => {
      for (let seed = 0; seed < games; seed++) {
        for (let match = new Match("whot", { seed }); !match.over && match.length < 200; ) match = match.play(match.legal[0]);
      }
      gc();
      return process.memoryUsage().heapUsed;
    };
    console.log(-heapAfter(100) + heapAfter(2000) < 2e6 ? "steady" : "growing");
  });`;
  write("loop.mjs", `import("iroko/wasm")${loop}`);
  write("loop.cjs", `Promise.resolve(require("iroko/wasm"))${loop}`);
  for (const node of NODES) {
    const [major = 0, minor = 0] = run(node, "-p", "process.versions.node").split(".").map(Number);
    // Before 20.16, Node has no way to read the file that a bundler would not trip over.
    if (major === 20 && minor < 16) continue;
    const expected = major > 24 || (major === 24 && minor >= 16) || (major === 22 && minor >= 19) ? "steady\n" : "too old\n";
    for (const file of ["loop.mjs", "loop.cjs"]) assert.equal(run(node, "--expose-gc", file), expected);
  }
});

test("the manual's page works in a Vite build", async (steps) => {
  // Gives the test what the manual's modules export.
  write(
    "exposed.ts",
    `import { Match } from "iroko"; import { think } from "./think"; import { fastest } from "./fastest";
     Object.assign(window, { Match, think, fastest });`,
  );
  write(
    "index.html",
    `${readFileSync(join(project, "index.html"), "utf8")}<script type="module" src="./exposed.ts"></script>`,
  );
  await build({ root: project, logLevel: "error" });
  // The compiler of these tests wraps functions in __name.
  const tourOfFastest = `fastest.then((engine) => ["load" in engine, ((__name) => ${String(tour)})((f) => f)(engine)])`;

  await visit(join(project, "dist"), STRICT, async (page) => {
    await steps.test("under a strict policy, it falls back to JavaScript", async () => {
      assert.deepEqual(await page.evaluate(tourOfFastest), [false, tour(iroko)]);
    });

    await steps.test("a worker searches, and a search of hours is cancelled", async () => {
      const ask = (positions: number, signal: string) =>
        page.evaluate(
          `think(new Match("whot", { seed: 1 }), "expert:positions=${positions}", ${signal}).catch((e) => e.name)`,
        );
      assert.equal(await ask(2e9, "AbortSignal.timeout(500)"), "TimeoutError");
      assert.deepEqual(
        await ask(2000, "new AbortController().signal"),
        new iroko.Match("whot", { seed: 1 }).ask("expert:positions=2000"),
      );
    });

    await steps.test("the table is played to its end", async () => {
      await page.evaluate("{ const wait = setTimeout; setTimeout = (work) => wait(work); }");
      const table = page.locator("#table");
      const next = page.locator("#moves button").or(table.filter({ hasText: "Game over" }));
      do await next.first().dispatchEvent("click");
      while ((await table.textContent()) !== "Game over.");
      assert.match((await page.locator("#story").textContent())!, /Ada played .*You /);
    });
  });

  await steps.test("where WebAssembly may run, it gives the same results", async () => {
    assert.deepEqual(await visit(join(project, "dist"), WITH_EVAL, (page) => page.evaluate(tourOfFastest)), [
      true,
      tour(iroko),
    ]);
  });
});
