// Mends the slowest parts of TeaVM's JavaScript runtime, for which it has no setting. Each edit must find its place,
// so a TeaVM that writes other code fails the build. The tests hold the result to Java's games.
import * as long from "../src/main/ts/long.js";

import * as platform from "../src/main/ts/platform.js";

const OWN_NAMES = Object.keys(long);

const EDITS: [RegExp, string][] = [
  // Arrays of longs hold those of long.ts.
  [/new BigInt64Array\(sz\)/g, "longArray(sz)"],
  [/new BigInt64Array\(data\.length\);\s*buffer\.set\(data\)/g, "data"],
  // The engine's only locale is the root, and naming it costs more than all the rest of the call.
  [/\.toLocaleLowerCase\(.*\);/g, ".toLowerCase();"],
  // One constructor that sets fields on objects of every class is slow, so they start on the root prototype.
  [/(this\.\$monitor = null;\s*)?this\.\$id\$ = 0;/g, ""],
  [/cls\.prototype = \{\s*\};/g, "cls.prototype = { $$monitor: null, $$id$$: 0 };"],
];

function edited(source: string, [place, replacement]: [RegExp, string]): string {
  if (source.search(place) < 0) throw new Error(`TeaVM's output has no ${String(place)}`);
  return source.replace(place, replacement);
}

/** TeaVM's output with the edits made, and with long.ts in the place of its own arithmetic. */
export function tuned(source: string): string {
  const own = source.replace(/(?<=^(?:let )?)[\w$]+(?= = )/gm, (name) => {
    if (OWN_NAMES.includes(name)) return `unused_${name}`;
    if (name.startsWith("Long_")) throw new Error(`long.ts lacks ${name}`);
    return name;
  });
  const mended = EDITS.reduce(edited, own).replace(/([\w$]+)\.([gs]et)BigInt64\(/g, "$2Long($1, ");
  // Any other way for a BigInt to come in would give wrong numbers without an error.
  const stray = /BigInt64(?!Array\(\$rt_numberConversionBuffer).*/.exec(mended);
  if (stray) throw new Error(`long.ts does not cover ${stray[0]}`);
  return `import { ${OWN_NAMES.join(", ")} } from "./src/main/ts/long.ts";
import { ${Object.keys(platform).join(", ")} } from "./src/main/ts/platform.ts";
${mended}`;
}

/**
 * The WebAssembly's runtime, less its weak reference to each wrapper of a Java object. Such a reference keeps its
 * target until the event loop turns, and the package never compares two wrappers.
 */
export function withoutWeakWrappers(source: string): string {
  return edited(source, [/(javaObjectToJS\((\w+),(\w+)\)\{).*?new WeakRef\(\w+\)\);return \w+\}/, "$1return $2===null?null:new $3($2)}"]);
}
