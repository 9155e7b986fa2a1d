// What the page knows: the server's last snapshot, and what the player is in the middle of.

import { pageData } from "../dom.js";
import { pref } from "../prefs.js";

/** @typedef {import("./types.js").Snapshot} Snapshot */

export const state = {
  /** @type {Snapshot} */
  table: pageData(),
  arrivedAt: performance.now(),
  online: true,
  /** The move that is on its way to the server. @type {string | null} */
  sending: null,
  /** The key of the card that the player has picked up. @type {string | null} */
  chosen: null,
  /** The move that the coach advises. @type {string | null} */
  advised: null,
  /** An order of the hand that the server has yet to confirm. @type {string[] | null} */
  order: null,
  /** On a shared device, the hand and seat whose cards were asked for. */
  uncovered: "",
};

/** @type {((before: Snapshot) => void)[]} */
const watchers = [];

/** Be called after every change, with the snapshot as it was. @param {(before: Snapshot) => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  return () => void watchers.splice(watchers.indexOf(watcher), 1);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const before = state.table;
  Object.assign(state, changes);
  for (const watcher of [...watchers]) watcher(before);
}

/** @param {Snapshot} table */
export function receive(table) {
  if (table.seq < state.table.seq) return;
  const moved = table.version !== state.table.version;
  const dropped = moved ? { chosen: null, advised: null, order: null } : {};
  update({ table, arrivedAt: performance.now(), ...dropped });
}

export function isMyTurn({ view } = state.table) {
  return view.seat !== null && view.turn === view.seat;
}

export function isScored({ view } = state.table) {
  return view.step === "scored" || view.step === "over";
}

/** Whether texts may call this seat "you". @param {number | null | undefined} seat */
export function isMe(seat) {
  return state.table.mine.length === 1 && state.table.mine[0] === seat;
}

export function hasCompany() {
  const { seats, mine } = state.table;
  return seats.some((seat, at) => seat.kind === "person" && !mine.includes(at));
}

const holder = () => `${state.table.view.hand} ${state.table.view.seat}`;

export function isCovered() {
  return state.table.mine.length > 1 && !isScored() && state.uncovered !== holder();
}

export function uncover() {
  update({ uncovered: holder() });
}

/** My hand and what I can do with it, unless it must stay out of sight. */
export function myHand() {
  return isCovered() ? null : state.table.hand;
}

/** Whether the table points out what my cards can do. */
export function isAssisted() {
  return pref("assist", true) || state.table.lesson !== null;
}

/** Seconds for which the table has waited for whoever is to act. */
export function waited() {
  return state.table.waited + (performance.now() - state.arrivedAt) / 1000;
}

/** A name that is safe inside a sentence, however long or in whichever direction. @param {number} seat */
export function nameOf(seat) {
  const letters = [...state.table.seats[seat].name.replaceAll("\ufffc", "")];
  const name = letters.length > 18 ? `${letters.slice(0, 16).join("")}…` : letters.join("");
  return /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {number[]} seats */
export function namesOf(seats) {
  return seats.map(nameOf).join(", ");
}

export function names() {
  return state.table.seats.map((_, seat) => nameOf(seat));
}
