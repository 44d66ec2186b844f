// Draws the Whyo board, and shows a move from its events.
import { count, el, icon } from "./dom.js";

const GOLDEN_ANGLE = 2.39996;

/** Counters lie in a sunflower's spiral, which tightens as a hollow fills. */
function heap(number, turned) {
  const reach = Math.min(14, 33 / Math.sqrt(number));
  return Array.from({ length: number }, (_, i) => {
    const seed = el("i", { class: `seed tone${(i + turned) % 3}` });
    const radius = reach * Math.sqrt(i + (number > 1 ? 0.55 : 0));
    const angle = i * GOLDEN_ANGLE + turned;
    seed.style.left = `${50 + radius * Math.cos(angle)}%`;
    seed.style.top = `${50 + radius * Math.sin(angle)}%`;
    seed.style.rotate = `${(i * 67 + turned * 41) % 180}deg`;
    return seed;
  });
}

function hollow(tag, attributes) {
  const bowl = el("span", { class: "bowl" });
  const number = el("b");
  const label = el("small");
  const node = el(tag, attributes, bowl, el("span", { class: "legend" }, label, number));
  const fill = (counters, turned) => {
    if (number.textContent !== `${counters}`) bowl.replaceChildren(...heap(counters, turned));
    number.textContent = counters;
  };
  return { node, label, fill };
}

export function createBoard(root, first, play) {
  const { names, view: { seat: you } } = first;
  const letters = first.view.holes.map((hole) => hole.name);
  const holes = letters.map((letter) =>
    hollow("button", { class: "hole", "data-move": letter, onclick: () => play(letter) }),
  );
  const stores = names.map((_, seat) =>
    hollow("div", { class: `store ${seat === you ? "near" : "far"}`, role: "img" }),
  );
  const row = (seat) => holes.slice(6 * seat, 6 * seat + 6).map((hole) => hole.node);
  const rounds = el("p", { class: "caption" });
  const note = el("p", { class: "caption" });
  root.replaceChildren(
    rounds,
    el(
      "div",
      { class: "board" },
      stores[1 - you].node,
      el("div", { class: "row far" }, row(1 - you).reverse()),
      el("div", { class: "row near" }, row(you)),
      stores[you].node,
    ),
    note,
  );
  let table;

  function paint(legal = [], active = -1) {
    holes.forEach(({ node, label, fill }, id) => {
      const { name: letter, owner, counters } = table.holes[id];
      const whose = owner === you ? "your" : "the machine's";
      const kind = letter === table.extraHole ? "extra hole" : "hole";
      fill(counters, id);
      label.textContent = letter;
      node.ariaLabel = `${letter}, ${whose} ${kind}, ${count(counters, "counter")}`;
      node.ariaDisabled = !legal.includes(letter);
      node.classList.toggle("playable", legal.includes(letter));
      node.classList.toggle("extra", letter === table.extraHole);
      node.classList.toggle("active", id === active);
    });
    stores.forEach(({ node, label, fill }, seat) => {
      fill(table.stores[seat], seat);
      label.textContent = names[seat];
      node.ariaLabel = `${seat === you ? "Your" : "The machine's"} store, ${table.stores[seat]}`;
    });
  }

  function draw(frame) {
    table = structuredClone(frame.view);
    const { round, roundsWon: wins, extraHole } = table;
    const extra = letters.indexOf(extraHole);
    const won = `won: you ${wins[you]}, machine ${wins[1 - you]}`;
    rounds.textContent = `Round ${round} of ${table.rounds} · ${won}`;
    const owner = table.holes[extra]?.owner === you ? "your" : "the machine's";
    const words = ` Hole ${extraHole} is ${owner} extra hole.`;
    note.replaceChildren(...(extra < 0 ? ["Sowing runs anticlockwise ↺"] : [icon("star"), words]));
    paint(table.legal);
  }

  async function sow(hole, lifted, pace) {
    table.holes[hole].counters = 0;
    for (let dropped = 0; dropped <= lifted && pace.shows; dropped++) {
      const at = (hole + dropped) % holes.length;
      if (dropped > 0) table.holes[at].counters++;
      paint([], at);
      await pace.wait(dropped === 0 ? 320 : 150);
    }
  }

  async function animate(events, pace, say) {
    let lap = 0;
    for (const event of events) {
      if (!pace.shows) return;
      say(event.kind === "lap" ? `Lap ${++lap}: ${event.sentence}` : event.sentence);
      const hole = letters.indexOf(event.hole);
      switch (event.kind) {
        case "lap":
          await sow(hole, event.count, pace);
          continue;
        case "take":
          table.holes[hole].counters -= event.count;
          table.stores[event.seat] += event.count;
          break;
        case "leftovers":
          table.holes.forEach((each) => (each.counters = 0));
          table.stores[event.seat] += event.count;
          break;
        case "void":
          table.holes.forEach((each, id) => (each.counters = event.counters[id]));
          table.stores = event.counters.slice(holes.length);
          break;
        default:
      }
      paint([], event.kind === "take" ? hole : -1);
      await pace.wait(event.kind === "take" ? 600 : 1100);
    }
  }

  const moveOfKey = (key) => letters.find((letter) => letter === key);
  return { draw, animate, moveOfKey, prompt: () => "Your turn. Choose a marked hole." };
}
