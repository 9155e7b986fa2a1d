// This hand so far, in sentences for this reader.

import { t } from "../texts.js";
import { inText, told, toldOfMe } from "./sentences.js";
import { isMe, nameOf, names, state } from "./state.js";

/** `at` is the place in the log of the last move that it tells. @typedef {{at: number, seat: number, text: string}} Line */

/** @param {number} seat @param {string} move */
function sentence(seat, move) {
  const [verb, word] = move.split(" ");
  const name = nameOf(seat);
  if (isMe(seat)) return toldOfMe(move, names());
  if (verb === "skip" && isMe(+word)) return t("{name} plays a Skip at you.", { name });
  // On a shared device the log names cards that the next person must not see.
  return told(name, ["draw", "save", "unsave"].includes(verb) ? verb : move, names());
}

/** One sentence for a move and the one before it, where they go together. @param {number} seat @param {string} first @param {string} second */
function twoMoves(seat, first, second) {
  const [[start, taken], [end, thrown]] = [first.split(" "), second.split(" ")];
  if (isMe(seat)) return null;
  if (end !== "discard") return start === "draw" ? sentence(seat, second) : null;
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
    const joined = brief && last?.seat === seat && twoMoves(seat, view.log[at - 1][1], move);
    if (joined) lines.pop();
    lines.push({ at, seat, text: joined || sentence(seat, move) });
  }
  return lines;
}
