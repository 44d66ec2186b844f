// Makes dist/ from the engine that Maven left in target/engine. Run it in apps/js.
import { execSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { transformSync } from "@swc/core";
import { build, type BuildOptions, type Plugin, transform } from "esbuild";
import { SCHEMA, typesOfSchema } from "./schema.js";
import { tuned, withoutWeakWrappers } from "./tuning.js";

/** TeaVM's runtime imports this to read a file, which it is never asked to. A user's bundler would look for it. */
const withoutNode: Plugin = {
  name: "without-node",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /^/, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** The engine's names are shortened apart from the rest, whose names users see in a stack trace and a console. */
async function shortened(name: string): Promise<string> {
  const external = ["*/platform.ts"];
  const stdin = { contents: tuned(readFileSync(`target/engine/${name}`, "utf8")), resolveDir: "." };
  const { outputFiles } = await build({ stdin, bundle: true, external, format: "esm", minify: true, write: false });
  return outputFiles.map((file) => file.text).join("");
}

const engines: Record<string, string> = {
  "teavm/engine.js": await shortened("engine.js"),
  "teavm/host.js": await shortened("host.js"),
  "teavm/wasm-runtime.js": withoutWeakWrappers(readFileSync("target/engine/wasm-runtime.js", "utf8")),
};

const withEngines: Plugin = {
  name: "engines",
  setup(bundler) {
    bundler.onResolve({ filter: /^teavm\// }, ({ path }) => ({ path, namespace: "engine" }));
    bundler.onLoad({ filter: /^/, namespace: "engine" }, ({ path }) => ({ contents: engines[path] ?? "", resolveDir: "." }));
  },
};

rmSync("dist", { recursive: true, force: true });
writeFileSync("src/main/ts/data.ts", await typesOfSchema());
execSync("tsc -p src/main/ts", { stdio: "inherit" });
// The same types serve require, in a folder whose files count as CommonJS.
cpSync("dist", "target/types", { recursive: true });
renameSync("target/types", "dist/cjs");
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');

const common: BuildOptions = {
  entryPoints: ["iroko", "wasm", "host", "connect"].map((name) => `src/main/ts/${name}.ts`),
  // iroko/connect shares the engine of the main entry point.
  external: ["iroko"],
  plugins: [withoutNode, withEngines],
  bundle: true,
  target: ["node20", "chrome104", "firefox119", "safari15.4"],
  minifyWhitespace: true,
  // Node prints the whole line that threw an uncaught error.
  lineLimit: 120,
  logLevel: "warning",
};
await build({ ...common, format: "esm", outdir: "dist" });
await build({ ...common, format: "cjs", outdir: "dist/cjs", define: { "import.meta.url": "undefined" } });

// Hermes has neither classes nor block scope, so the plain script has the syntax of ES5.
const SCRIPT = "dist/iroko.script.js";
await build({ ...common, entryPoints: ["src/main/ts/iroko.ts"], format: "iife", globalName: "Iroko", outfile: SCRIPT });
const { code } = transformSync(readFileSync(SCRIPT, "utf8"), { isModule: false, jsc: { target: "es5" } });
// The wrapper keeps the helpers of that translation from being globals.
const wrapped = `globalThis.Iroko = (function () {\n${code}\nreturn Iroko;\n})();`;
writeFileSync(SCRIPT, (await transform(wrapped, { minifyWhitespace: true, lineLimit: 120, charset: "ascii" })).code);
copyFileSync("target/engine/iroko.wasm", "dist/iroko.wasm");
copyFileSync("../../docs/javascript.md", "README.md");
copyFileSync(SCHEMA, "dist/iroko.schema.json");
writeFileSync(
  "dist/LICENSE",
  [
    "Iroko, and the parts of TeaVM's runtime and class library that its engine is compiled with:",
    readFileSync("../../LICENSE", "utf8"),
    "TeaVM's notice credits software developed by Alexey Andreev (http://teavm.org), by The Apache Software\n" +
      "Foundation (http://www.apache.org/) and by Joda.org (http://www.joda.org/).",
    "iroko/host also holds parts of Gson, which is Copyright 2008 Google Inc. and under the same licence.",
    "The parts of @noble/hashes that are bundled with it:",
    readFileSync("node_modules/@noble/hashes/LICENSE", "utf8"),
    "The reconnecting socket of partysocket, in iroko/connect:",
    readFileSync("node_modules/partysocket/LICENSE.txt", "utf8"),
  ].join("\n\n"),
);
