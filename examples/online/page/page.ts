import { Game, type View } from "iroko";
import { type Connection, connect } from "iroko/connect";

// The link is #CODE to play, or #CODE/watch. With no code, the page opens a room.
if (!location.hash) {
  const body = JSON.stringify({ rules: "whot quick players=4 mode=knock-out", machines: [2, 3] });
  const { code } = (await (await fetch("/rooms", { method: "POST", body })).json()) as { code: string };
  history.replaceState(null, "", `#${code}`);
}
const [code, watches] = location.hash.slice(1).split("/");

const part = (id: string) => document.getElementById(id) as HTMLElement;
const say = (id: string, text = "") => part(id).replaceChildren(text);
const make = (tag: string, text: string) => Object.assign(document.createElement(tag), { textContent: text });

function standing(view: View<"whot"> | undefined, seat: number): string {
  const place = view?.outcome?.ranks[seat] ?? view?.places[seat];
  return !view ? "" : place ? `, place ${place}` : `, holds ${view.handSizes[seat]}`;
}

function status({ status, table, guest: { view } }: Connection<"whot">, names: string[]): string {
  if (status === "ended") return "You have no seat at this table.";
  if (status !== "open") return "Connection lost. Trying again…";
  if (table?.phase === "cancelled") return "The table was cancelled before the deal.";
  if (!view) return "Waiting for the other player. Send them the address of this page.";
  if (view.over) return "The game is over.";
  return view.turn === view.seat ? "Your turn." : `${names[view.turn]} to move.`;
}

function draw(line: Connection<"whot">): void {
  const { table, guest } = line;
  say("problem", line.refusal?.text ?? line.storageFailure?.message);
  if (!table) return say("status", status(line, []));
  const { seats, seat: own, rules } = table;
  const names = seats.map((_, seat) => (seat === own ? "You" : `Seat ${seat}`));
  const { view, verdict } = guest;
  part("seats").replaceChildren(...seats.map((is, seat) => make("li", `${names[seat]} (${is})${standing(view, seat)}`)));
  part("back").hidden = seats[own] !== "stand-in" || view?.over === true;
  say("status", status(line, names));
  say("verdict", verdict?.text);
  if (!view) return;
  const called = view.calledShape ? `, ${view.calledShape} called` : "";
  say("top", `Top card: ${view.top}${called}${view.debt ? `, pick ${view.debt}` : ""}`);
  say("hand", view.hand.length ? `Your cards: ${view.hand.join(", ")}` : "");
  const buttons = view.legal.map((move) => Object.assign(make("button", move), { onclick: () => line.move(move) }));
  part("moves").replaceChildren(...(line.canMove ? buttons : []));
  const game = new Game(rules);
  const events = guest.updatesSince(Math.max(-1, guest.seen - 6)).flatMap((update) => update.events);
  part("log").replaceChildren(...events.reverse().map((event) => make("li", game.sentence(event, names))));
}

const line = await connect<"whot">(`/rooms/${code}`, { name: watches ? undefined : "Guest", onChange: draw });
part("back").onclick = () => line.takeBack();
onhashchange = () => location.reload();
setInterval(() => say("clock", line.millisLeft === undefined ? "" : `${Math.ceil(line.millisLeft / 1000)} s`), 250);
