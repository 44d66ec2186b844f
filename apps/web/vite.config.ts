// Builds the page into one flat folder. Each file but three is named by its content, so versions cannot mix.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Plugin, build, defineConfig } from "vite";

const SOURCE = resolve(import.meta.dirname, "src/main/site");
const BROWSERS = ["chrome104", "firefox119", "safari15.4"];

/** Adds the service worker, with a digest of every file that was built. */
const offline: Plugin = {
  name: "offline",
  async writeBundle({ dir: outDir = "" }) {
    const entries = readdirSync(outDir).sort().map((url) => {
      const revision = createHash("sha256").update(readFileSync(join(outDir, url))).digest("base64");
      return { url, revision, integrity: `sha256-${revision}` };
    });
    const wasm = entries.find(({ url }) => url.endsWith(".wasm"));
    await build({
      configFile: false,
      logLevel: "warn",
      define: {
        FILES: JSON.stringify(entries.filter((entry) => entry !== wasm)),
        WASM: JSON.stringify(wasm),
        "process.env.NODE_ENV": '"production"',
      },
      build: {
        outDir,
        emptyOutDir: false,
        target: BROWSERS,
        lib: { entry: join(SOURCE, "offline.ts"), name: "offline", formats: ["iife"], fileName: () => "offline.js" },
      },
    });
  },
};

/** Adds the licences and notices of all that the page bundles. Workbox's packages share one licence. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const read = (path: string): string => readFileSync(resolve(import.meta.dirname, "node_modules", path), "utf8");
    const texts = [read("iroko/dist/LICENSE"), "The parts of Workbox in offline.js:", read("workbox-core/LICENSE")];
    this.emitFile({ type: "asset", fileName: "LICENSE.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  root: SOURCE,
  base: "./",
  logLevel: "warn",
  plugins: [licences, offline],
  worker: { format: "es" },
  build: {
    outDir: resolve(import.meta.dirname, "target/site"),
    emptyOutDir: true,
    assetsDir: "",
    // The page's security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    target: BROWSERS,
  },
});
