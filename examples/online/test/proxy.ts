// A bad network, between clients and a server on this computer.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class Proxy {
  /** How many milliseconds each piece of data takes, in each direction. */
  delay = 0;
  /** While it is set, data is lost, and neither end learns that the other has closed. */
  stalled = false;

  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: this.target, host: "127.0.0.1", noDelay: true });
    this.#carry(client, server);
    this.#carry(server, client);
  });

  constructor(readonly target: number) {}

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get address(): string {
    return `ws://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Breaks every connection, and loses what is on its way. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  stop(): void {
    this.#server.close();
    this.cut();
  }

  #carry(from: Socket, to: Socket): void {
    const later = (work: () => void) => this.stalled || setTimeout(work, this.delay);
    this.#sockets.add(from);
    from.on("data", (data) => later(() => to.write(data)));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      this.#sockets.delete(from);
      later(() => to.end());
    });
  }
}
