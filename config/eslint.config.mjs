import js from "@eslint/js";
import globals from "globals";

/** The page's scripts of release 0.1.0 are older than this check. */
const OLDER = "app,dom,engine,pace,setup,side,sitting,storage,whot,whyo,worker";

export default [
  { ignores: ["**/target/", `apps/web/src/main/site/{${OLDER}}.js`] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["apps/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["apps/web/**/offline.js"], languageOptions: { globals: globals.serviceworker } },
];
