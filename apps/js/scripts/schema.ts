// The schema of the engine's plain data, and the TypeScript types that follow from it.
import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

export const SCHEMA = "../../docs/iroko.schema.json";

interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  oneOf?: Schema[];
  description?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  propertyNames?: Schema;
  additionalProperties?: Schema;
}

/** The fields that an event of any kind has. The others have a meaning only in some kinds. */
const OF_EVERY_EVENT = ["kind", "seat", "turn", "text", "sentence", "unknown"];

/** The schema leaves room for the words of other games and later releases. This package has none, so it drops them. */
export function definitions(): Record<string, Schema> {
  const isOwn = (choice: Schema) => choice.$ref !== "#/$defs/otherWord";
  const reviver = (key: string, value: Schema[]) => (key === "anyOf" ? value.filter(isOwn) : value);
  return (JSON.parse(readFileSync(SCHEMA, "utf8"), reviver) as { $defs: Record<string, Schema> }).$defs;
}

/** One object type with the fields of both. It reads better in an editor than their intersection. */
function merged(base: Schema = {}, own: Schema = {}): Schema {
  return {
    description: own.description ?? "",
    required: [...(base.required ?? []), ...(own.required ?? [])],
    properties: { ...base.properties, ...own.properties },
  };
}

function unionOfKinds(event: Schema = {}, { description = "", required = [], oneOf = [] }: Schema = {}): Schema {
  const shared = Object.entries(event.properties ?? {}).filter(([field]) => OF_EVERY_EVENT.includes(field));
  const base = merged({ required }, { ...event, properties: Object.fromEntries(shared) });
  return { description, oneOf: oneOf.map((kind) => merged(base, kind)) };
}

function typeName(reference = ""): string {
  return reference.replace("#/$defs/", "").replace(/^./, (first) => first.toUpperCase());
}

/** Has the generator name another definition, and not copy it. */
function byName(_key: string, part?: Schema): unknown {
  const { $ref, description, propertyNames: keys, additionalProperties: values } = part ?? {};
  if (keys) return { description, tsType: `Partial<Record<${typeName(keys.$ref)}, ${typeName(values?.$ref)}>>` };
  return $ref ? { description, tsType: typeName($ref) } : part;
}

/** The source of data.ts, which has a type for each of the schema's definitions. */
export async function typesOfSchema(): Promise<string> {
  const { view, event, ...own } = definitions();
  // Only games of users' own have these, and the package has none.
  delete view?.properties?.board;
  delete view?.properties?.picture;
  const types: Record<string, Schema> = {
    ...own,
    view: { oneOf: [{ $ref: "whotView" }, { $ref: "whyoView" }] },
    event: { oneOf: [{ $ref: "whotEvent" }, { $ref: "whyoEvent" }] },
    whotView: merged(view, own.whotView),
    whyoView: merged(view, own.whyoView),
    whotEvent: unionOfKinds(event, own.whotEvent),
    whyoEvent: unionOfKinds(event, own.whyoEvent),
    shownCard: merged(own.face, own.shownCard),
  };
  const sources = Object.entries(types).map(([name, type]) =>
    compile(JSON.parse(JSON.stringify(type, byName)) as object, typeName(name), {
      additionalProperties: false,
      bannerComment: "",
    }),
  );
  return ["// Generated from docs/iroko.schema.json by scripts/schema.ts.\n", ...(await Promise.all(sources))].join(
    "\n",
  );
}
