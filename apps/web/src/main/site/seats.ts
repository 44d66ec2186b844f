// The part of the new game's form that says who plays in each seat, and who starts.
import { el } from "./dom.js";
import { Refusal } from "./engine.js";
import type { Frame } from "./frames.ts";
import { levelName } from "./labels.js";
import { HUMAN, LADDER, LEVELS, LONGEST_NAME, seatsOfPeople, usualNames } from "./seating.ts";

interface Row {
  node: HTMLElement;
  agent: HTMLSelectElement;
  name: HTMLInputElement;
}

const option = (value: string, label: string, attributes = {}): HTMLElement => el("option", { value, ...attributes }, label);

const levels = (): HTMLElement[] =>
  Object.entries({ "Five levels": LEVELS, "The ladder: ten smaller steps": LADDER }).map(([label, all]) =>
    el("optgroup", { label }, all.map((level) => option(level, levelName(level)))),
  );

const rotated = <Item>(items: Item[], by: number): Item[] => [...items.slice(by), ...items.slice(0, by)];

export class Seats {
  readonly #list = document.getElementById("seats") as HTMLElement;
  readonly #level = document.getElementById("level") as HTMLSelectElement;
  readonly #first = document.getElementById("first") as HTMLSelectElement;
  #rows: Row[] = [];

  /** Starts from the seats of the last game, with its first person on top. */
  constructor({ agents, names, people: [top = 0] }: Frame) {
    this.#list.replaceChildren();
    this.#level.replaceChildren(option("", "Mixed", { hidden: "" }), ...levels());
    this.#level.onchange = () => {
      for (const { agent } of this.#rows) if (agent.value !== HUMAN) agent.value = this.#level.value;
      this.#show();
    };
    // A room that was never reached has no seats.
    if (!agents.length) agents = [HUMAN, HUMAN];
    for (const seat of rotated([...agents.keys()], top)) {
      this.#add(agents[seat] ?? HUMAN, names[seat]?.replace(/^(You|Player \d|Machine( \d)?)$/, ""));
    }
    this.#show((agents.length - top) % agents.length);
  }

  /** Adds machines, or takes the last seats away. */
  resize(seats: number): void {
    while (this.#rows.length < seats) this.#add(this.#level.value || "medium");
    for (const { node } of this.#rows.splice(seats)) node.remove();
    this.#show();
  }

  /** Makes a seat for a friend, if there is none. */
  invite(): void {
    const machine = this.#rows.find(({ agent }) => agent.value !== HUMAN);
    if (machine && seatsOfPeople(this.#agents()).length < 2) machine.agent.value = HUMAN;
    this.#show();
  }

  /** Who plays in each row. */
  agents(): string[] {
    if (!this.#agents().includes(HUMAN)) throw new Refusal("Give at least one seat to a person.");
    return this.#agents();
  }

  /** The agents and the names for a record, in which seat 0 starts. */
  chosen(): [agents: string[], names: string[]] {
    const agents = this.agents();
    const names = this.#names();
    const twice = names.find((name, seat) => names.indexOf(name) < seat);
    if (twice) throw new Refusal(`Two players are called ${twice}. Change one name.`);
    const first = this.#first.selectedIndex;
    const usual = usualNames(rotated(agents, first));
    return [rotated(agents, first), rotated(names, first).map((name, seat) => (name === usual[seat] ? "" : name))];
  }

  #add(player: string, called = ""): void {
    const seat = `Seat ${this.#rows.length + 1}`;
    const agent = el("select", { "aria-label": seat, onchange: () => this.#show() }, option(HUMAN, "A person"), levels());
    const name = el("input", { "aria-label": `${seat}'s name`, maxlength: LONGEST_NAME, autocomplete: "off", oninput: () => this.#show() });
    const node = el("div", { class: "seat" }, name, agent);
    agent.value = player;
    name.value = called;
    this.#rows.push({ node, agent, name });
    this.#list.append(node);
  }

  #agents(): string[] {
    return this.#rows.map(({ agent }) => agent.value);
  }

  #names(): string[] {
    const usual = usualNames(this.#agents());
    return this.#rows.map(({ name }, seat) => name.value.trim() || (usual[seat] ?? ""));
  }

  /** Makes the level of all machines, and the choice of who starts, agree with the rows. */
  #show(first = this.#first.selectedIndex): void {
    const agents = this.#agents();
    const usual = usualNames(agents);
    const [level = "", ...others] = new Set(agents.filter((agent) => agent !== HUMAN));
    this.#rows.forEach(({ name }, seat) => (name.placeholder = usual[seat] ?? ""));
    this.#level.value = others.length ? "" : level;
    this.#level.closest("label")?.toggleAttribute("hidden", seatsOfPeople(agents).length === agents.length);
    this.#first.replaceChildren(...this.#names().map((name, seat) => option(`${seat}`, name)));
    this.#first.selectedIndex = first < agents.length ? first : 0;
  }
}
