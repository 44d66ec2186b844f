// Games as files: downloading one, and choosing one from a file.
import { $, count, el } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { capital, terms } from "./labels.js";
import { refusal } from "./refusals.js";
import { headline } from "./sheet.js";

const LARGEST_FILE = 20_000_000;

export function download(name, text) {
  if (!text) throw new Refusal("Its players can download an online game once it is over.");
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The browser goes by a byte-order mark if there is one, and otherwise by the encoding that it is given. */
const read = (file, encoding) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Refusal(`${file.name} could not be read.`));
    reader.readAsText(file, encoding);
  });

const fault = (error) => `${error.arguments.line ? `Line ${error.arguments.line}: ` : ""}${refusal(error)}`;

function entry(game, choose) {
  if (game.error) return el("li", {}, `Cannot be opened. ${fault(game.error)}`);
  const result = game.view.outcome ? headline({ ...game, history: [] }) : "Unfinished.";
  const label = `${capital(game.view.game)} · ${terms(game)} · ${count(game.moves, "move")}. ${result}`;
  return el("li", {}, el("button", { onclick: () => choose(game) }, label));
}

export async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Refusal(`${file.name} is over 20 MB, which is too large for this page.`);
  const unicode = await read(file, "utf-8");
  return unicode.includes("\uFFFD") ? read(file, "windows-1252") : unicode;
}

/** The file's only game, or the one that the player chooses, if any. */
export async function chooseGame(file, text) {
  const first = await ask("list", text, 0).catch((failure) => {
    throw failure instanceof Refusal ? new Refusal(`${file.name} cannot be opened. ${fault(failure.cause)}`) : failure;
  });
  const [only] = first.games;
  if (first.games.length === 1 && only.error) throw new Refusal(`${file.name} cannot be opened. ${fault(only.error)}`);
  if (first.games.length === 1) return only;
  return new Promise((resolve, reject) => {
    const choose = (game) => {
      resolve(game);
      $("shelf").close();
    };
    const add = ({ games, more }) => {
      const entries = games.map((game) => entry(game, choose));
      $("games").append(...entries);
      $("more-games").hidden = !more;
      $("more-games").disabled = false;
      entries[0]?.querySelector("button")?.focus();
    };
    $("games").replaceChildren();
    add(first);
    $("more-games").onclick = () => {
      $("more-games").disabled = true;
      ask("list", text, $("games").children.length).then(add, reject);
    };
    $("shelf").onclose = () => resolve();
    $("shelf").showModal();
  });
}
