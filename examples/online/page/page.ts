import { Game, Guest, type HostMessage, IrokoError, type View } from "iroko";

// The token is after the # of the link, which a browser sends to no server. Without one, you watch.
const token = location.hash.slice(1) || null;
const saved = token && localStorage.getItem(token);
const guest = saved ? Guest.fromText<"whot">(saved) : new Guest<"whot">(token);
let table: Extract<HostMessage, { type: "table" }> | undefined;
let deadline: number | undefined;
let socket: WebSocket;

const part = (id: string) => document.getElementById(id) as HTMLElement;
const say = (id: string, text = "") => part(id).replaceChildren(text);
const make = (tag: string, text: string) => Object.assign(document.createElement(tag), { textContent: text });

function store(): void {
  if (token) localStorage.setItem(token, guest.text);
}

function send(message: string): void {
  say("problem");
  part("moves").replaceChildren();
  if (socket.readyState === WebSocket.OPEN) socket.send(message);
}

function connect(): void {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/table`);
  socket.onopen = () => {
    store();
    send(guest.join());
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      const { message, answer } = guest.receive(data);
      store();
      if (answer) send(answer);
      if (message.type === "table") table = message;
      if (message.type === "refused") say("problem", message.text);
      else if (message.type !== "end") deadline = message.millisLeft && Date.now() + message.millisLeft;
      draw();
    } catch (error) {
      if (!(error instanceof IrokoError)) throw error;
      say("problem", error.message);
    }
  };
  socket.onclose = () => {
    deadline = undefined;
    say("status", "Connection lost. Trying again…");
    part("moves").replaceChildren();
    setTimeout(connect, 1000);
  };
}

function standing(view: View<"whot"> | undefined, seat: number): string {
  const place = view?.outcome?.ranks[seat] ?? view?.places[seat];
  return !view ? "" : place ? `, place ${place}` : `, holds ${view.handSizes[seat]}`;
}

function status(view: View<"whot"> | undefined, names: string[]): string {
  if (table?.phase === "cancelled") return "The table was cancelled before the deal.";
  if (!view) return "Waiting for the other players…";
  if (view.over) return "The game is over.";
  return view.turn === view.seat ? "Your turn." : `${names[view.turn]} to move.`;
}

function draw(): void {
  if (!table) return say("status", "You have no seat at this table.");
  const { seats, seat: own, rules } = table;
  const names = seats.map((_, seat) => (seat === own ? "You" : `Seat ${seat}`));
  const { view, verdict } = guest;
  part("seats").replaceChildren(...seats.map((is, seat) => make("li", `${names[seat]} (${is})${standing(view, seat)}`)));
  part("back").hidden = seats[own] !== "stand-in" || view?.over === true;
  say("status", status(view, names));
  say("verdict", verdict?.text);
  if (!view) return;
  const called = view.calledShape ? `, ${view.calledShape} called` : "";
  say("top", `Top card: ${view.top}${called}${view.debt ? `, pick ${view.debt}` : ""}`);
  say("hand", view.hand.length ? `Your cards: ${view.hand.join(", ")}` : "");
  const buttons = view.legal.map((move) => Object.assign(make("button", move), { onclick: () => send(guest.move(move)) }));
  part("moves").replaceChildren(...buttons);
  const game = new Game(rules);
  const events = guest.updatesSince(Math.max(-1, guest.seen - 6)).flatMap((update) => update.events);
  part("log").replaceChildren(...events.reverse().map((event) => make("li", game.sentence(event, names))));
}

part("back").onclick = () => send(guest.join());
onhashchange = () => location.reload();
setInterval(() => say("clock", deadline ? `${Math.max(0, Math.ceil((deadline - Date.now()) / 1000))} s` : ""), 250);
connect();
