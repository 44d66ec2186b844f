// House rules that a user writes in JavaScript.
import { call, type Engine, isInstalled, registerWith, sharedRules } from "./engine.js";
import { mistake, options, text, whole, wrong } from "./input.js";
import { Choices, Scores, Table } from "./tables.js";

/** A rule of Whot. Whatever it must remember belongs in its notes, since one object serves every game. */
export interface HouseRule<Note extends string = string, Sentence extends string = string> {
  /** Its name in rules text, as in `whot with=my-rule`. */
  name: string;
  /** What How to play says of it. */
  sentence: string;
  /** The moves that it adds. Each is legal only where `legal` allows it. */
  moves?: readonly string[];
  /** Its public whole numbers, from 0 to `highest`. One that lasts `one-move` is 0 again after the next move. */
  notes?: Record<Note, { highest: number; lasts: "one-move" | "deal" | "game" }>;
  /** What it can announce, by code, with `{who}` for the seat and `{count}` for a number. */
  sentences?: Record<Sentence, string>;
  /** What the options lack for the rule to make sense, such as `last-card=on`, if anything. */
  needs?(options: Record<string, string>): string | undefined;
  /** Changes which moves are legal. It is called once in each position. */
  legal?(choices: Choices<NoInfer<Note>>): void;
  /** Acts once a move is chosen, and before it takes effect. */
  before?(table: Table<NoInfer<Note>, NoInfer<Sentence>>): void;
  /** Acts once a move has taken effect, and before a player who has gone out ends the deal. */
  after?(table: Table<NoInfer<Note>, NoInfer<Sentence>>): void;
  /** A number by which the seats that still play are ranked at the end: lower is better. `usual` is the score. */
  standing?(scores: Scores<NoInfer<Note>>, seat: number, usual: number): number;
}

/** TypeScript has its own only from 5.4 on. */
type NoInfer<T> = [T][T extends unknown ? 0 : never];

const HOOKS = ["needs", "legal", "before", "after", "standing"] as const;
const [choices, table, scores] = [new Choices(), new Table(), new Scores()];

/** A hook's result as text. */
function run(rule: HouseRule, hook: string, values: string, seat: number, usual: number): string {
  if (hook === "standing") return String(whole("its standing", rule.standing?.(scores, seat, usual) as number));
  if (hook === "needs") {
    const chosen = Object.fromEntries(values.split(" ").map((pair) => pair.split("=") as [string, string]));
    return text("what it needs", rule.needs?.(chosen) ?? "");
  }
  const result: unknown = hook === "legal" ? rule.legal?.(choices) : rule[hook as "before" | "after"]?.(table);
  if (result instanceof Promise) throw mistake(`its hook ${hook} must not be async`);
  return "";
}

function register({ RuleCalls: calls }: Engine, rule: HouseRule): void {
  const written = HOOKS.filter((hook) => rule[hook] !== undefined);
  const made = calls.create(rule.name, rule.sentence, written, (hook, values, seat, usual) => {
    try {
      return `=${run(rule, hook, values, seat, usual)}`;
    } catch (thrown) {
      return `!${thrown instanceof Error ? thrown.message : String(thrown)}`;
    }
  });
  for (const move of rule.moves ?? []) calls.declare(made, "move", text("a move", move), "", 0);
  for (const [name, note] of Object.entries(rule.notes ?? {})) {
    const { highest, lasts } = options(note, "highest", "lasts");
    calls.declare(made, "note", name, text(`lasts of the note ${name}`, lasts), whole(`highest of ${name}`, highest));
  }
  for (const [code, english] of Object.entries(rule.sentences ?? {})) {
    calls.declare(made, "sentence", code, text("a sentence", english), 0);
  }
  calls.register(made);
}

registerWith((engine, rule) => register(engine, rule as HouseRule));

/**
 * Makes a rule known by its name, to `iroko` and to every other entry point in this thread. A worker must define it too.
 *
 * @throws {IrokoError} if it is malformed
 */
export function defineRule<Note extends string = never, Sentence extends string = never>(
  rule: HouseRule<Note, Sentence>,
): void {
  options(rule, "name", "sentence", "moves", "notes", "sentences", ...HOOKS);
  text("a rule's name", rule.name);
  text("a rule's sentence", rule.sentence);
  if (!Array.isArray(rule.moves ?? [])) throw wrong("its moves", "an array", rule.moves);
  for (const hook of HOOKS) {
    if (typeof (rule[hook] ?? text) !== "function") throw wrong(`its hook ${hook}`, "a function", rule[hook]);
  }
  sharedRules.push(rule);
  if (isInstalled()) call(() => undefined);
}

/**
 * Tests the rules of some rules text, such as `whot players=4 with=my-rule`, in seeded games. They must end, repeat
 * move for move, keep the deck whole, and give each seat the same moves from its view alone.
 *
 * @throws {IrokoError} that names the fault
 */
export function checkRule(rules: string): void {
  call((engine) => engine.RuleCalls.check(text("the rules", rules)));
}
