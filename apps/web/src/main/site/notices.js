// What the page tells or asks the player, outside the game itself.
import { $ } from "./dom.js";
import { Outage, Refusal } from "./engine.js";

/** Shows a notice, with a way to try again if there is one. */
export function notify(text, retry) {
  $("notice-text").textContent = text;
  $("notice").hidden = !text;
  $("retry").hidden = !retry;
  $("dismiss").hidden = Boolean(retry);
  $("retry").onclick = () => {
    notify("");
    retry();
  };
  if (text) scrollTo(0, 0);
}

/** Shows a warning that cannot be closed, until it is replaced by an empty one. */
export function warn(text) {
  if ($("warning").textContent !== text) $("warning").textContent = text;
  $("warning").hidden = !text;
}

/** An action whose refusal is shown to the player. */
export const guarded =
  (action) =>
  async (...args) => {
    try {
      await action(...args);
    } catch (failure) {
      notify(failure.message, failure instanceof Outage && (() => guarded(action)(...args)));
      if (!(failure instanceof Refusal || failure instanceof Outage)) throw failure;
    }
  };

/** Asks whether an unfinished game may be replaced, or given up in another way. */
export function confirmLoss(text, [title, no, yes] = ["Replace your game?", "Keep it", "Replace it"]) {
  $("confirm-title").textContent = title;
  $("keep").textContent = no;
  $("replace").textContent = yes;
  $("confirm-text").textContent = text;
  $("confirm").showModal();
  return new Promise((resolve) => {
    $("replace").onclick = () => {
      resolve(true);
      $("confirm").close();
    };
    $("confirm").onclose = () => $("confirm").open || resolve(false);
  });
}
