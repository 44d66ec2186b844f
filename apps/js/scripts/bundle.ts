// Makes dist/ from the engine that Maven left in target/engine. Run it in apps/js.
import { execSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { SCHEMA, typesOfSchema } from "./schema.js";
import { tuned } from "./tuning.js";

/** TeaVM's runtime imports this to read a file, which it is never asked to. A user's bundler would look for it. */
const withoutNode: Plugin = {
  name: "without-node",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /^/, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** The engine's names are shortened apart from the rest, whose names users see in a stack trace and a console. */
const shortenedEngine: Plugin = {
  name: "shortened-engine",
  setup(bundler) {
    bundler.onLoad({ filter: /engine[/\\](engine|host)\.js$/ }, async ({ path }) => {
      const stdin = { contents: tuned(readFileSync(path, "utf8")), resolveDir: "." };
      const { outputFiles } = await build({ stdin, bundle: true, format: "esm", minify: true, write: false });
      return { contents: outputFiles.map((file) => file.text).join("") };
    });
  },
};

rmSync("dist", { recursive: true, force: true });
writeFileSync("src/main/ts/data.ts", await typesOfSchema());
execSync("tsc -p src/main/ts", { stdio: "inherit" });
await build({
  entryPoints: ["iroko", "wasm", "host", "connect"].map((name) => `src/main/ts/${name}.ts`),
  // iroko/connect shares the engine of the main entry point.
  external: ["iroko"],
  outdir: "dist",
  alias: { teavm: "./target/engine" },
  plugins: [withoutNode, shortenedEngine],
  bundle: true,
  format: "esm",
  target: ["node20", "chrome104", "firefox119", "safari15.4"],
  minifyWhitespace: true,
  // Node prints the whole line that threw an uncaught error.
  lineLimit: 120,
  logLevel: "warning",
});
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
