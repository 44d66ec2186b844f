// All of a player's scores and games as one file. docs/formats.md has its format.
import { Refusal } from "./engine.js";
import { FORMAT, isScore, load, save } from "./storage.js";

interface Backup {
  format: number;
  games: Record<string, unknown>;
  best: Record<string, unknown>;
}

export function backupText(): string {
  const { games, best } = load() as Backup;
  return `${JSON.stringify({ format: FORMAT, games, best }, null, 1)}\n`;
}

/** A record may begin with a brace too, but not with one of these keys. */
export const isBackup = (text: string): boolean => /^\s*\{\s*"(format|games|best)"\s*:/.test(text);

/** Takes in each score that beats this browser's. It gives the games, and the number of entries that are no score. */
export function restore(name: string, text: string): { games: unknown[]; damaged: number } {
  let backup: Partial<Backup>;
  try {
    backup = JSON.parse(text) as Partial<Backup>;
  } catch (cause) {
    throw new Refusal(`${name} is damaged or cut short, so nothing was loaded.`, { cause });
  }
  if (backup.format !== FORMAT) throw new Refusal(`${name} comes from another release of Iroko, so nothing was loaded.`);
  const entries = Object.entries(backup.best ?? {});
  const scores = entries.filter(([key, score]) => /^wh(yo|ot) /.test(key) && isScore(key, score));
  // Storage keeps the higher of two scores.
  for (const [key, score] of scores) save("best", key, score);
  return { games: Object.values(backup.games ?? {}), damaged: entries.length - scores.length };
}
