// What the engine refuses, in the player's words, by its code. Any other code keeps the engine's own words.
import { capital, optionName } from "./labels.js";
import { listed } from "./words.js";

const notAMove = ({ text }) => `“${text}” is not a move.`;

const REFUSALS = {
  "game-over": "The game is over.",
  "out-of-turn": "Wait until it is your turn.",
  "not-playing": "That player is out of the game.",
  "not-your-hole": "That hole belongs to the other player.",
  "empty-hole": "That hole is empty.",
  "not-in-hand": "That card is not in the hand.",
  "no-match": "That card has neither the shape nor the number of the top card.",
  "not-the-called-shape": "That card is not of the called shape.",
  "debt-owed": "That card does not answer the pick. The market gives you the cards that you owe.",
  "deck-open": "Only a card of the same number can be added now. Or press Pass.",
  "must-play": "By these rules, you may not draw while you can play.",
  "cannot-say-last-card": "No warning is due now.",
  "nothing-to-pass": "You cannot pass now.",
  "already-drew": "You have drawn already. Play a card, or press Pass.",
  "barred-last-card": "By these rules, you can go out only on a plain card.",
  "shape-not-in-deck": "This deck has no card of that shape.",
  "nothing-to-undo": "You have no move to take back.",
  "not-a-move": notAMove,
  "not-a-card": notAMove,
  "no-such-card": ({ text }) => `The deck has no card “${text}”.`,
  "whot-needs-shape": "A Whot must call a shape.",
  "unknown-word": ({ text }) => `This page does not know “${text}”.`,
  "out-of-range": ({ what, min, max }) =>
    /seed/i.test(what)
      ? "Game number: enter a whole number of up to 18 digits, or leave it empty."
      : `${optionName(what)}: enter a whole number from ${min} to ${max}.`,
  "same-number": ({ commands, number }) => `${listed(commands.map(optionName))} are both ${number}. Change one of them.`,
  "no-market": ({ players, most }) =>
    most < 1
      ? `This deck is too small for ${players} players.`
      : `Cards each: this deck has enough for ${most} each, at a table of ${players}.`,
  "newer-format": "It comes from a newer Iroko.",
  "wrong-result": "Its moves do not lead to the result that it claims.",
  "no-record": "It holds no game.",
};

/** The engine's sentence, without the place in the file that it starts with. */
const cause = (message) => `${capital(message.text.replace(/^\w+:\d+: (move \d+: )?/, "")).replace(/\.$/, "")}.`;

export function refusal(message) {
  const { code, arguments: given } = message;
  const words = REFUSALS[code] ?? cause(message);
  const move = given.moveNumber ? `Move ${given.moveNumber} cannot be played. ` : "";
  return move + (typeof words === "string" ? words : words(given));
}
