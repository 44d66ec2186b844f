// The border with the compiled host, which is games.iroko.js.HostCalls.
import { call, type Handle } from "./engine.js";
import { wrong } from "./input.js";

type Table = Handle<"table">;
type Rooms = Handle<"rooms">;

export interface Outside {
  tell(method: "send" | "close" | "save" | "delete", name: string, text: string): void;
  think(search: Handle<"search">): void;
}

export interface HostCalls {
  open(rules: string, terms: string): Table;
  load(text: string, resumes: boolean): Table;
  text(table: Table): string;
  token(table: Table, seat: number): string;
  standing(table: Table): unknown;
  result(table: Table): unknown;
  tell(table: Table, method: string, connection: string, text: string, seat: number, now: number): Handle<"orders">;
  read(orders: Handle<"orders">): unknown;
  search(orders: Handle<"orders">): Handle<"search"> | null;
  run(search: Handle<"search">): void;
  rooms(outside: Outside, terms: string, most: number, keep: number): Rooms;
  code(typed: string | null): string;
  openRoom(rooms: Rooms, code: string | null, request: string, now: number): string;
  tellRooms(rooms: Rooms, method: string, first: string, second: string, now: number): void;
  act(rooms: Rooms, code: string, method: string, seat: number, now: number): boolean;
  table(rooms: Rooms, code: string): Table | null;
  wake(rooms: Rooms, now: number): number;
  size(rooms: Rooms): number;
}

export const host = <T>(work: (calls: HostCalls) => T): T =>
  call((engine) => work((engine as unknown as { HostCalls: HostCalls }).HostCalls));

export function time(given: number): number {
  if (typeof given !== "number" || !(given >= 0 && given < 1e15)) throw wrong("a time", "milliseconds from 0", given);
  return given;
}

export const timeOrNone = (millis: number): number | undefined => (millis < 0 ? undefined : millis);
