// The JavaScript engines that apps embed, each of which runs the plain script and then a function.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "@swc/core";

export const SCRIPT = readFileSync("../dist/iroko.script.js", "utf8");

export const ENGINES: Record<string, string[]> = {
  QuickJS: ["qjs", "--script"],
  Hermes: ["node_modules/hermes-engine-cli/linux64-bin/hermes", "-w"],
};

/** What a function makes of the global `Iroko` there, by way of JSON. */
export function runOn([program = "", ...words]: string[], work: (iroko: never) => unknown): unknown {
  // The compiler of these tests wraps functions in __name.
  const call = `var __name = (f) => f; print(JSON.stringify((${String(work)})(Iroko)));`;
  const folder = mkdtempSync(join(tmpdir(), "iroko-"));
  try {
    const file = join(folder, "all.js");
    writeFileSync(file, `${SCRIPT}\n${transformSync(call, { isModule: false, jsc: { target: "es5" } }).code}`);
    return JSON.parse(execFileSync(program, [...words, file], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
