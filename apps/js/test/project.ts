// A user's project outside the checkout, with the package installed from its tarball.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

export const project = mkdtempSync(join(tmpdir(), "iroko-"));
after(() => rmSync(project, { recursive: true }));
export const write = (name: string, text: string) => writeFileSync(join(project, name), text);

export function run(program: string, ...words: string[]): string {
  try {
    return execFileSync(program, words, { cwd: project, encoding: "utf8", stdio: "pipe" });
  } catch (failure) {
    assert.fail(`${String(failure)}\n${(failure as { stdout: string }).stdout}`);
  }
}

export const tarball = run("npm", "pack", "--ignore-scripts", "--silent", resolve("..")).trim();
write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", tarball);
