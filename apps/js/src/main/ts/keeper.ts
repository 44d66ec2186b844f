// What a connection keeps in its user's storage, and when that is removed.

/** A store of texts, such as `localStorage`. Each method may return a promise, as those of `AsyncStorage` do. */
export interface GuestStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, text: string): unknown;
  removeItem(key: string): unknown;
}

/** The key of a list of all guests' keys, each with the time of its last use. A storage need not list its own keys. */
const INDEX = "iroko-guests";
/** How long a guest is kept after its last use. Most players close the tab before their room expires. */
const KEPT = 30 * 24 * 3600 * 1000;
/** A storage that takes longer than this has failed, and holds up the game no more. */
const PATIENCE = 3000;

/** Keeps one guest's text. Its calls take effect in order, and none throws. @internal */
export class Keeper {
  /** What went wrong in the last call that used the storage, or with reading the guest. */
  failure: Error | undefined;

  private readonly given: GuestStorage | undefined;
  private readonly key: string;
  private stored: string | undefined;
  private next: string | undefined;
  /** A guest that could not be read stays lost, though its successor is stored. */
  private lost: Error | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(storage: GuestStorage | undefined, name: string) {
    this.given = storage;
    this.key = `iroko-guest ${name}`;
  }

  /** Where a browser forbids storage, even naming `localStorage` throws. */
  private get storage(): GuestStorage {
    return this.given ?? localStorage;
  }

  /** What `read` makes of the stored text, if there is one. */
  async load<T>(read: (text: string) => T): Promise<T | undefined> {
    let guest: T | undefined;
    await this.use(async () => {
      const text = await this.storage.getItem(this.key);
      if (text) guest = read(text);
    });
    this.lost = this.failure;
    return guest;
  }

  /** Resolves when this text or a later one is stored, or storing it has failed. A slow storage skips texts. */
  store(text: string): Promise<unknown> {
    const isQueued = this.next !== undefined;
    this.next = text;
    if (isQueued) return this.last;
    return this.use(async () => {
      const latest = this.next ?? text;
      this.next = undefined;
      if (latest === this.stored) return;
      await this.storage.setItem(this.key, latest);
      if (this.stored === undefined) await this.index(Date.now());
      this.stored = latest;
    });
  }

  remove(): Promise<unknown> {
    return this.use(() => this.index(-Infinity));
  }

  /** Notes when this guest was last used, and removes every guest that is too old. */
  private async index(used: number): Promise<void> {
    const storage = this.storage;
    const lines = (await storage.getItem(INDEX))?.split("\n") ?? [];
    const times = new Map(lines.map((line) => [line.slice(line.indexOf(" ") + 1), parseInt(line)]));
    times.set(this.key, used);
    const kept: string[] = [];
    for (const [key, time] of times) {
      if (time > Date.now() - KEPT) kept.push(`${time} ${key}`);
      else if (key.startsWith("iroko-guest ")) await storage.removeItem(key);
    }
    await (kept.length > 0 ? storage.setItem(INDEX, kept.join("\n")) : storage.removeItem(INDEX));
  }

  private use(work: () => Promise<void>): Promise<unknown> {
    return (this.last = this.last.then(async () => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      try {
        await new Promise((resolve, reject) => {
          timer = setTimeout(() => reject(new Error("the storage did not answer")), PATIENCE);
          work().then(resolve, reject);
        });
        this.failure = this.lost;
      } catch (error) {
        this.failure = error instanceof Error ? error : new Error(String(error));
      } finally {
        clearTimeout(timer);
      }
    }));
  }
}
