// This hand's moves in sentences. A card in a sentence is shown as a card and spoken by its name.

import { card, cardName } from "../cards.js";
import { t } from "../texts.js";
import { isMe, nameOf, state } from "./state.js";

/** `at` is the place in the log of the last move that it tells. @typedef {{at: number, seat: number, text: string}} Line */

const MARK = "\ufffc";

/** @param {string} code */
export function inText(code) {
  return MARK + code + MARK;
}

/** @param {string} text */
export function shown(text) {
  return text.split(MARK).map((part, at) => (at % 2 ? card(part) : part));
}

/** @param {string} text */
export function spoken(text) {
  return text
    .split(MARK)
    .map((part, at) => (at % 2 ? cardName(part) : part))
    .join("");
}

/** @param {string} move */
function myMove(move) {
  const [verb, word] = move.split(" ");
  const card = word && inText(word);
  if (verb === "draw" || verb === "unsave") return t("You draw {card}.", { card });
  if (verb === "take") return t("You take {card}.", { card });
  if (verb === "lay") return t("You lay down your phase.");
  if (verb === "hit") return t("You hit with {card}.", { card });
  if (verb === "swap") return t("You swap {card} for a Wild.", { card });
  if (verb === "discard") return t("You discard {card}.", { card });
  if (verb === "save") return t("You save {card}.", { card });
  if (verb === "skip") return t("You play a Skip: {name} is skipped.", { name: nameOf(+word) });
  return t("You go for phase {phase}.", { phase: word });
}

/** @param {number} seat @param {string} move */
function theirMove(seat, move) {
  const [verb, word] = move.split(" ");
  const [name, card] = [nameOf(seat), word && inText(word)];
  if (verb === "draw") return t("{name} draws a card.", { name });
  if (verb === "unsave") return t("{name} takes a saved card.", { name });
  if (verb === "take") return t("{name} takes {card}.", { name, card });
  if (verb === "lay") return t("{name} lays down the phase.", { name });
  if (verb === "hit") return t("{name} hits with {card}.", { name, card });
  if (verb === "swap") return t("{name} swaps {card} for a Wild.", { name, card });
  if (verb === "discard") return t("{name} discards {card}.", { name, card });
  if (verb === "save") return t("{name} saves a card.", { name });
  if (verb === "phase") return t("{name} goes for phase {phase}.", { name, phase: word });
  if (isMe(+word)) return t("{name} plays a Skip at you.", { name });
  return t("{name} plays a Skip: {other} is skipped.", { name, other: nameOf(+word) });
}

/** A turn of only two moves in one sentence, if that is what they are. @param {number} seat @param {string} first @param {string} second */
function plainTurn(seat, first, second) {
  const [[start, taken], [end, thrown]] = [first.split(" "), second.split(" ")];
  if (end !== "discard" || isMe(seat)) return null;
  const [name, card] = [nameOf(seat), inText(thrown)];
  if (start === "draw") return t("{name} draws, discards {card}.", { name, card });
  if (start !== "take") return null;
  return t("{name} takes {taken}, discards {card}.", { name, card, taken: inText(taken) });
}

/** @param {{kind: string, seat: number}} aside */
function asideText({ kind, seat }) {
  const name = nameOf(seat);
  if (kind === "reshuffle") return t("The discards are shuffled into a new draw pile.");
  if (kind === "timeout") return t("Time is up, so a bot plays this turn.");
  return isMe(seat) ? t("You lose this turn.") : t("{name} loses this turn.", { name });
}

/** @param {boolean} brief Tell a plain turn in one sentence. */
export function story(brief) {
  const { view, asides } = state.table;
  /** @type {Line[]} */
  const lines = [];
  for (let at = 0; at <= view.log.length; at++) {
    for (const aside of asides.filter((one) => one.at === at)) {
      lines.push({ at: at - 0.5, seat: -1, text: asideText(aside) });
    }
    if (at === view.log.length) break;
    const [seat, move] = view.log[at];
    const last = lines[lines.length - 1];
    const joined = brief && last?.seat === seat && plainTurn(seat, view.log[at - 1][1], move);
    if (joined) lines.pop();
    lines.push({ at, seat, text: joined || (isMe(seat) ? myMove(move) : theirMove(seat, move)) });
  }
  return lines;
}
