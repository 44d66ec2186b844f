// Draws the Whyo board, and shows a move from its events.
import { count, el, icon } from "./dom.js";
import { capital } from "./labels.js";
import { whose } from "./words.js";

const GOLDEN_ANGLE = 2.39996;
/** Later laps go ever faster, so that even hundreds end within a minute. */
const SLOW_LAPS = 5;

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

export function hollow(tag, attributes) {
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
  const { names, near } = first;
  const letters = first.view.holes.map((hole) => hole.name);
  const holes = letters.map((letter) =>
    hollow("button", { class: "hole", "data-move": letter, onclick: () => play(letter) }),
  );
  const stores = names.map((_, seat) =>
    hollow("div", { class: `store ${seat === near ? "near" : "far"}`, role: "img" }),
  );
  const hand = hollow("div", { class: "store lifted", role: "img" });
  const row = (seat) => holes.slice(6 * seat, 6 * seat + 6).map((hole) => hole.node);
  const rounds = el("p", { class: "caption" });
  const note = el("p", { class: "caption" });
  root.replaceChildren(
    rounds,
    el(
      "div",
      { class: "board" },
      stores[1 - near].node,
      el("div", { class: "row far" }, row(1 - near).reverse()),
      hand.node,
      el("div", { class: "row near" }, row(near)),
      stores[near].node,
    ),
    note,
  );
  let table;
  let inHand = 0;

  function paint(legal = [], active = -1) {
    holes.forEach(({ node, label, fill }, id) => {
      const { name: letter, owner, counters } = table.holes[id];
      const kind = letter === table.extraHole ? "extra hole" : "hole";
      fill(counters, id);
      label.textContent = letter;
      node.ariaLabel = `${letter}, ${whose(names[owner])} ${kind}, ${count(counters, "counter")}`;
      node.ariaDisabled = !legal.includes(letter);
      node.classList.toggle("playable", legal.includes(letter));
      node.classList.toggle("own", owner === table.seat);
      node.classList.toggle("extra", letter === table.extraHole);
      node.classList.toggle("active", id === active);
    });
    stores.forEach(({ node, label, fill }, seat) => {
      fill(table.stores[seat], seat);
      label.textContent = names[seat];
      node.ariaLabel = `${whose(names[seat])} store, ${table.stores[seat]}`;
    });
    hand.fill(inHand, 0);
    hand.label.textContent = "In hand";
    hand.node.ariaLabel = `In hand, ${inHand}`;
    hand.node.classList.toggle("empty", inHand === 0);
  }

  function draw(frame) {
    table = structuredClone(frame.view);
    inHand = 0;
    const { round, roundsWon: wins, extraHole } = table;
    const extra = letters.indexOf(extraHole);
    const won = round > 1 ? ` · Won: ${names[near]} ${wins[near]}, ${names[1 - near]} ${wins[1 - near]}` : "";
    rounds.textContent = `Round ${round} of ${table.rounds}${won}`;
    const words = ` Hole ${extraHole} is ${whose(names[table.holes[extra]?.owner])} extra hole.`;
    note.replaceChildren(...(extra < 0 ? ["Sowing runs anticlockwise ↺"] : [icon("star"), words]));
    paint(table.legal);
  }

  async function sow(hole, lifted, pace, lap) {
    const haste = Math.min(1, (SLOW_LAPS / lap) ** 1.5);
    table.holes[hole].counters = 0;
    for (let dropped = 0; dropped <= lifted && pace.shows; dropped++) {
      const at = (hole + dropped) % holes.length;
      if (dropped > 0) table.holes[at].counters++;
      inHand = lifted - dropped;
      paint([], at);
      await pace.wait(haste * (dropped === 0 ? 320 : 150));
    }
  }

  async function animate(events, pace, say) {
    let lap = 0;
    for (const event of events) {
      if (!pace.shows || event.kind === "round-end") return;
      say((event.kind === "lap" ? `Lap ${++lap}: ` : "") + event.sentence);
      const hole = letters.indexOf(event.hole);
      switch (event.kind) {
        case "lap":
          await sow(hole, event.count, pace, lap);
          continue;
        case "take":
          table.holes[hole].counters -= event.count;
          table.stores[event.seat] += event.count;
          break;
        case "leftovers":
          table.holes.forEach((each) => {
            inHand += each.counters;
            each.counters = 0;
          });
          inHand -= event.count;
          table.stores[event.seat] += event.count;
          break;
        case "void":
          table.holes.forEach((each, id) => (each.counters = event.counters[id]));
          table.stores = event.counters.slice(holes.length);
          break;
        default:
      }
      paint([], event.kind === "take" ? hole : -1);
      await pace.wait({ take: 600, void: 2600 }[event.kind] ?? 1100);
    }
  }

  const moveOfKey = (key) => letters.find((letter) => letter === key);
  const prompt = ({ view }) => `${capital(whose(names[view.seat]))} turn. Sow a marked hole.`;
  return { draw, animate, moveOfKey, prompt, calls: () => [] };
}
