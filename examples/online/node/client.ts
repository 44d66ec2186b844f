// Opens a room at a server, and plays one game there against a machine.
import { connect } from "iroko/connect";
import { WebSocket } from "ws";

const server = process.argv[2] ?? "http://127.0.0.1:7070";
const texts = new Map<string, string>();
const storage = { getItem: texts.get.bind(texts), setItem: texts.set.bind(texts), removeItem: texts.delete.bind(texts) };

const body = JSON.stringify({ rules: "whot quick players=2", machines: [1] });
const { code } = (await (await fetch(`${server}/rooms`, { method: "POST", body })).json()) as { code: string };

await connect<"whot">(`${server}/rooms/${code}`, {
  name: "Ada",
  storage, // A page leaves out these two.
  WebSocket,
  onChange(line) {
    const { view, verdict } = line.guest;
    const move = view?.legal[0];
    if (move && line.canMove) line.move(move);
    if (verdict && line.status === "open") {
      console.log(verdict.text);
      line.close();
    }
  },
});
