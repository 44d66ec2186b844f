// What the engine refuses, as a sentence for the player.
import { capital } from "./labels.js";

/** The place in a file and the move's text, which the engine puts before the cause. */
const LEAD = /^(\w+:\d+: (move \d+: )?)?('[^']*' is not legal: )?/;

/** It lists the legal moves for those who type them. */
const TAIL = /(; legal moves: .*|\.)$/;

export function refusal({ text, arguments: { moveNumber } }) {
  const move = moveNumber ? `Move ${moveNumber} cannot be played. ` : "";
  return `${move}${capital(text.replace(LEAD, "")).replace(TAIL, "")}.`;
}
