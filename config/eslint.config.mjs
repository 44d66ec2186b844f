import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** The page's scripts of release 0.1.0 are older than this check. */
const OLDER = "app,dom,engine,pace,setup,side,sitting,storage,whot,whyo,worker";

/** What builds write. */
const GENERATED = ["**/target/", "**/dist/", "apps/js/src/main/ts/data.ts"];

export default [
  { ignores: [...GENERATED, `apps/web/src/main/site/{${OLDER}}.js`] },
  js.configs.recommended,
  // In TypeScript, the compiler knows the globals.
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["apps/web/**/*.js"], languageOptions: { globals: globals.browser } },
];
