/** When the server refuses a hand, because someone else wrote first: nothing is lost unasked. */

import { el, nameTag } from "../dom.js";
import { toast } from "../sheet.js";
import { t } from "../texts.js";
import { entryMark } from "./board.js";
import { choose } from "./choose.js";
import { lastKey, sameEntry, seatsAt } from "./model.js";

/** @typedef {import("./model.js").Pad} Pad */
/** @typedef {import("./model.js").Change} Change */
/** @typedef {import("./model.js").Hand} Hand */
/** @typedef {import("./model.js").Entries} Entries */

/** @type {import("./live.js").Settle} */
export async function settle(change, error, pad) {
  const theirs = pad.hands[theirIndex(change, pad)];
  const alike = pad.players.every((_, seat) =>
    sameEntry(theirs?.entries[seat], change.entries?.[seat]),
  );
  if (change.do === "undo" || (change.do === "delete" && !theirs)) {
    toast(error.message);
    return null;
  }
  if (error.code === "hand_entered" && alike) {
    toast(t("Someone else has entered the same points, so they count once."));
    return null;
  }
  const number = theirIndex(change, pad) + 1;
  const taken = error.code === "hand_entered" && theirs;
  const why = taken
    ? t("Someone else has already entered hand {number}.", { number })
    : error.message;
  const body = [el("p", {}, why), comparison(pad, theirs?.entries, change.entries)];
  const answers = ways(change, error.code, pad, theirs);
  return choose(t("Your change isn't on the pad yet"), body, answers, { dismissible: false });
}

/** The hand that stands where this change was meant to go. @param {Change} change @param {Pad} pad */
function theirIndex(change, { hands }) {
  if (change.do !== "add") return hands.findIndex(({ key }) => key === change.key);
  const before = hands.findIndex(({ key }) => key === change.after);
  return before >= 0 || change.after === null ? before + 1 : -1;
}

/**
 * @param {Change} change @param {string} code @param {Pad} pad @param {Hand | undefined} theirs
 * @returns {[Change | null, string][]}
 */
function ways(change, code, pad, theirs) {
  const seats = seatsAt(pad);
  /** @type {Entries} */
  const entries = pad.players.map(
    (_, seat) => (seats.includes(seat) && change.entries?.[seat]) || null,
  );
  const added = { do: "add", key: change.key, after: lastKey(pad), entries };
  if (theirs && (code === "hand_entered" || code === "hand_changed")) {
    const over = { key: theirs.key, was: theirs.entries };
    if (change.do === "delete") {
      return [
        [null, t("Keep theirs")],
        [{ do: "delete", ...over }, t("Delete it anyway")],
      ];
    }
    const mine = theirs.entries.map((entry, seat) => {
      const untouched = change.was && sameEntry(change.was[seat], change.entries[seat]);
      return untouched ? entry : (change.entries[seat] ?? null);
    });
    /** @type {[Change | null, string][]} */
    const answers = [
      [null, t("Keep theirs")],
      [{ do: "correct", ...over, entries: mine }, t("Use mine")],
    ];
    return change.do === "add" ? [...answers, [added, t("Keep both hands")]] : answers;
  }
  const homeless = code === "hand_entered" || code === "hand_deleted";
  /** @type {[Change, string]} */
  const again =
    homeless || (code === "not_playing" && change.do === "add")
      ? [added, t("Add it as the next hand")]
      : [change, t("Try again")];
  return [again, [null, t("Drop my change")]];
}

/** @param {Pad} pad @param {Entries | undefined} theirs @param {Entries | undefined} mine */
function comparison(pad, theirs, mine) {
  const columns = /** @type {[string, Entries][]} */ ([
    [t("On the pad"), theirs],
    [t("Mine"), mine],
  ]).filter(([, entries]) => entries);
  const rows = pad.players.map(({ name }, seat) =>
    el(
      "tr",
      { class: theirs && mine && !sameEntry(theirs[seat], mine[seat]) && "differs" },
      el("th", { scope: "row" }, nameTag(name)),
      columns.map(([, entries]) => el("td", {}, entryMark(entries[seat]))),
    ),
  );
  const headings = [t("Player"), ...columns.map(([title]) => title)];
  const head = el(
    "tr",
    {},
    headings.map((title) => el("th", { scope: "col" }, title)),
  );
  return el("table.comparison", {}, el("thead", {}, head), el("tbody", {}, rows));
}
