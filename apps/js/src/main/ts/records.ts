import { call } from "./engine.js";
import { text } from "./input.js";
import { adopt, type Match } from "./match.js";

/** A record as it was read, not yet checked against the rules. */
export interface GameRecord {
  /** Where it starts, as `file:line`. */
  readonly place: string;
  /** The value of a tag, whose name is matched in any letter case. */
  tag(name: string): string | undefined;
  /** What may be a slip, such as a misspelt tag, each with its file and line. */
  warnings(): string[];
  /**
   * Plays its moves.
   *
   * @throws {IrokoError} with the line and the cause, if the record is wrong
   */
  replay(): Match;
}

/**
 * Reads the records of a file one at a time. A faulty one throws only when it is replayed, so the rest are still read.
 *
 * @param file the file's text
 * @param name what messages call the file
 */
export function* readRecords(file: string, name = "file"): Generator<GameRecord, void, undefined> {
  const reader = call((engine) => engine.RecordCalls.reader(text("a name", name), text("a file", file)));
  for (;;) {
    const record = call((engine) => engine.RecordCalls.next(reader));
    if (record === null) return;
    yield {
      place: call((engine) => engine.RecordCalls.place(record)),
      tag: (tag) => call((engine) => engine.RecordCalls.tag(record, text("a tag's name", tag))) ?? undefined,
      warnings: () => call((engine) => engine.RecordCalls.warnings(record)),
      replay: () => adopt(call((engine) => engine.RecordCalls.replay(record))),
    };
  }
}
