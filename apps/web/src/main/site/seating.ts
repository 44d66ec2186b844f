// Who sits where, as a record's tags say. The terminal keeps `Agents` too, so a save opens in both.
import type { Match } from "iroko";

export const HUMAN = "human";
export const LEVELS = ["easy", "medium", "hard", "strong", "expert"];
export const LADDER = Array.from({ length: 10 }, (_, i) => `ladder:level=${i + 1}`);
export const LONGEST_NAME = 16;

export interface Seating {
  /** By seat: `human`, or a machine's level. */
  agents: string[];
  /** The seats of the people. A record that names none is seen from seat 0. */
  people: number[];
  /** Whether the record itself names a person. */
  hasPerson: boolean;
  names: string[];
  /** The seats that a machine is known to play. */
  machines: number[];
}

/** The level nearest to an agent, if any. So a file cannot make the page think for hours. */
function levelOf(agent = ""): string | undefined {
  const [name = ""] = agent.split(":");
  if (name === "learned") return LADDER.at(-2);
  if (name === "ladder") return LADDER.includes(agent) ? agent : "ladder:level=5";
  return LEVELS.includes(name) ? name : undefined;
}

export const seatsOfPeople = (agents: string[]): number[] => agents.flatMap((agent, seat) => (agent === HUMAN ? [seat] : []));

/** What each seat is called until it is given a name. Machines are numbered from the first person on. */
export function usualNames(agents: string[]): string[] {
  const people = seatsOfPeople(agents);
  const fromFirst = [...agents.keys(), ...agents.keys()].slice(people[0]).slice(0, agents.length);
  const machines = fromFirst.filter((seat) => !people.includes(seat));
  return agents.map((agent, seat) => {
    if (agent === HUMAN) return people.length === 1 ? "You" : `Player ${seat + 1}`;
    return machines.length === 1 ? "Machine" : `Machine ${machines.indexOf(seat) + 1}`;
  });
}

/** In a game that is `theirs`, which may be someone else's, nobody is called "You". */
export function seatingOf(match: Match, theirs = false): Seating {
  const seats = [...Array(match.game.seats).keys()];
  const isOption = (word: string): boolean => word.includes("=") && !word.includes(":");
  const words = (match.tag("Agents") ?? "").toLowerCase().split(",").map((word) => word.trim());
  const listed = words.filter((word) => !isOption(word)).slice(0, seats.length);
  const hasPerson = listed.includes(HUMAN);
  const known = (seat: number): string | undefined => levelOf(listed[seat] ?? listed.at(-1));
  const otherwise = listed.map((agent) => levelOf(agent)).find(Boolean) ?? "medium";
  const agents = seats.map((seat) => ((hasPerson ? listed[seat] === HUMAN : seat === 0) ? HUMAN : (known(seat) ?? otherwise)));
  const machines = seats.filter((seat) => (hasPerson ? agents[seat] !== HUMAN : known(seat)));
  const usual = theirs ? seats.map((seat) => `${machines.includes(seat) ? "Machine" : "Player"} ${seat + 1}`) : usualNames(agents);
  const given = usual.map((name, seat) => {
    const own = [...(match.tag(`Name${seat}`) ?? "").trim()].slice(0, LONGEST_NAME).join("");
    return own && !(theirs && own === "You") ? own : name;
  });
  const names = new Set(given).size === seats.length ? given : usual;
  return { agents, people: seatsOfPeople(agents), hasPerson, names, machines };
}

/** The match with these seats in its tags. An empty name is left out. */
export function seated(match: Match, agents: string[], names: string[] = []): Match {
  const named = (tagged: Match, name: string, seat: number): Match => (name ? tagged.withTag(`Name${seat}`, name) : tagged);
  return names.reduce(named, match.withTag("Agents", agents.join(",")));
}
