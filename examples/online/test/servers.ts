// Starts and kills the example's servers, by the manual's command.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const KINDS = ["java", "node", "cloudflare"] as const;

export class Server {
  readonly saves = mkdtempSync(join(tmpdir(), "iroko-online-"));
  port = 0;
  #process: ChildProcess | undefined;

  constructor(
    readonly kind: string,
    readonly settings: Record<string, string> = {},
  ) {
    process.once("exit", () => {
      void this.kill();
      rmSync(this.saves, { recursive: true, maxRetries: 5 });
    });
    // The server is in a group of its own, which the terminal's signals do not reach.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  get address(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it on a free port, or again on the port that it had. */
  async start(): Promise<this> {
    const env = { ...process.env, PORT: String(this.port), SAVES: this.saves, PAUSE: "0", ...this.settings };
    const started = spawn("../../examples/online/start", [this.kind], { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    this.#process = started;
    for await (const line of createInterface(started.stdout)) {
      const port = /^Play at http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      this.port = Number(port);
      started.stdout.resume();
      return this;
    }
    throw new Error(`the ${this.kind} server stopped`);
  }

  /** `kill -9` for its whole group, as Miniflare runs the worker in a child. */
  async kill(): Promise<void> {
    const running = this.#process;
    this.#process = undefined;
    if (!running?.pid || running.exitCode !== null) return;
    process.kill(-running.pid, "SIGKILL");
    await once(running, "close");
  }

  post(body: string): Promise<Response> {
    return fetch(`${this.address}/rooms`, { method: "POST", body });
  }

  async count(): Promise<number> {
    return ((await (await fetch(`${this.address}/rooms`)).json()) as { rooms: number }).rooms;
  }

  /** Opens a room, and gives its code. */
  async open(request: object): Promise<string> {
    const response = await this.post(JSON.stringify(request));
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { code: string }).code;
  }
}

/** A storage for `connect`, whose map a test can read. */
export function memory(texts = new Map<string, string>()) {
  return { texts, getItem: texts.get.bind(texts), setItem: texts.set.bind(texts), removeItem: texts.delete.bind(texts) };
}
