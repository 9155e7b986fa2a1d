/** Entering a hand, or correcting one. What is half entered outlasts a reload. */

import { newId } from "../api.js";
import { iconButton } from "../controls.js";
import { el, setAttribute } from "../dom.js";
import { pref, setPref } from "../prefs.js";
import { openSheet, toast } from "../sheet.js";
import { t } from "../texts.js";
import { choose, ignoreSecondTap } from "./choose.js";
import { doubts, guessMade } from "./doubts.js";
import { EntryRow } from "./entry-row.js";
import { Keys } from "./keys.js";
import { lastKey, sameEntry, seatsAt } from "./model.js";

/** @typedef {import("./model.js").Pad} Pad */
/** @typedef {import("./model.js").Change} Change */
/** @typedef {import("./entry-row.js").Written} Written */
/** @typedef {{after: string | null, rows: Written[], open: boolean}} Draft */

/** The next hand, as far as it was entered. @param {Pad} pad */
export function draftOf(pad) {
  const draft = /** @type {Draft | null} */ (pref(`pad.${pad.id}.draft`, null));
  return draft?.after === lastKey(pad) ? draft : null;
}

export class HandEntry {
  /**
   * @param {Pad} pad As it was on opening: a change by someone else then shows as a clash.
   * @param {number} index The hand to correct, or one past the last.
   * @param {(change: Change) => void} send
   * @param {number} [seat] Whom to begin with.
   */
  constructor(pad, index, send, seat) {
    this.pad = pad;
    this.send = send;
    /** @type {import("./model.js").Hand | undefined} */
    this.hand = pad.hands[index];
    this.saved = false;
    /** @type {EntryRow[]} */
    this.rows = seatsAt(pad, index).map((one, place) => {
      const on = { changed: () => this.draw(), chosen: () => this.turnTo(place) };
      return new EntryRow(pad, index, this.written(one), on);
    });
    this.active = 0;
    this.keys = new Keys(pad.rules.points, {
      get: () => this.row.written.points,
      set: (points) => this.write({ points, away: false }),
      next: () => this.next(),
    });
    this.sitOut = el("button.button", { onclick: () => this.toggleAway() }, t("Sits out"));
    this.sheet = this.open(index + 1);
    const wanted = this.rows.findIndex((row) =>
      this.hand ? row.written.seat === seat : !row.filled,
    );
    this.turnTo(Math.max(wanted, 0));
  }

  /** @private */
  get row() {
    return this.rows[this.active];
  }

  /** @private @param {number} seat @returns {Written} */
  written(seat) {
    const blank = { seat, points: "", made: null, phase: null, away: false };
    if (!this.hand) return draftOf(this.pad)?.rows.find((row) => row.seat === seat) ?? blank;
    const entry = this.hand.entries[seat];
    if (!entry) return { ...blank, away: true };
    // A mark that was only guessed goes on following the points.
    const made = entry.made === guessMade(this.pad, entry.points) ? null : entry.made;
    return { ...blank, points: String(entry.points), made, phase: entry.phase };
  }

  /** @private @param {number} number @returns {import("../sheet.js").Sheet} */
  open(number) {
    const { hand, pad, rows } = this;
    const layout = pad.rules.order === "free" ? "choosing" : rows.length > 4 && "crowded";
    const list = el(
      "ul.entry-rows",
      { class: layout },
      rows.map(({ node }) => node),
    );
    list.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target !== this.row.input) return;
      event.preventDefault();
      if (rows.every((row) => row.filled)) this.save();
      else this.next();
    });
    const remove = hand && (() => this.finish({ do: "delete", key: hand.key, was: hand.entries }));
    const sheet = openSheet({
      title: t("Hand {number}", { number }),
      body: [list, this.keys.node],
      actions: [
        ...(remove
          ? [iconButton("trash", t("Delete this hand"), remove, { class: "danger" })]
          : []),
        this.sitOut,
        el("button.button.primary", { onclick: () => this.save() }, t("Save")),
      ],
      onClose: () => this.keep(false),
    });
    sheet.node.classList.add("hand-entry");
    ignoreSecondTap(sheet.node);
    return sheet;
  }

  /** @private @param {Partial<Written>} changes */
  write(changes) {
    Object.assign(this.row.written, changes);
    this.draw();
  }

  /** @private */
  toggleAway() {
    this.write({ away: !this.row.written.away, points: "", made: null });
    if (this.row.written.away) this.next();
  }

  /** On to the next player who has no points yet. @private */
  next() {
    const places = this.rows.map((_, step) => (this.active + 1 + step) % this.rows.length);
    this.turnTo(places.find((place) => !this.rows[place].filled) ?? this.active);
  }

  /** @private @param {number} place */
  turnTo(place) {
    this.active = place;
    this.keys.reset();
    this.draw();
    this.row.node.scrollIntoView({ block: "nearest" });
    // With a mouse there is a keyboard too, and its digits should go to this player.
    if (!matchMedia("(pointer: fine)").matches) return;
    this.row.input.focus();
    this.row.input.select();
  }

  /** @private */
  draw() {
    for (const row of this.rows) row.draw(row === this.row);
    setAttribute(this.sitOut, "aria-pressed", this.row.written.away);
    this.keep(true);
  }

  /** @private @param {boolean} open */
  keep(open) {
    if (this.hand) return;
    const draft = { after: lastKey(this.pad), rows: this.rows.map((row) => row.written), open };
    setPref(`pad.${this.pad.id}.draft`, this.saved ? null : draft);
  }

  /** @private */
  async save() {
    const { pad, hand, rows } = this;
    const missing = rows.every((row) => row.written.away)
      ? 0
      : rows.findIndex((row) => !row.filled);
    if (missing >= 0) {
      this.turnTo(missing);
      toast(t("{name}: the points are missing.", pad.players[this.row.written.seat]));
      return;
    }
    const entries = pad.players.map(
      (_, seat) => rows.find(({ written }) => written.seat === seat)?.entry ?? null,
    );
    if (hand?.entries.every((entry, seat) => sameEntry(entry, entries[seat]))) this.sheet.close();
    else if (await confirmed(doubts(pad, entries))) {
      const added = { do: "add", key: newId(), after: lastKey(pad) };
      this.finish({
        ...(hand ? { do: "correct", key: hand.key, was: hand.entries } : added),
        entries,
      });
    }
  }

  /** @private @param {Change} change */
  finish(change) {
    if (this.saved) return;
    this.saved = true;
    this.send(change);
    this.sheet.close();
  }
}

/** @param {string[]} sentences */
function confirmed(sentences) {
  if (!sentences.length) return true;
  const list = el(
    "ul.bullets",
    {},
    sentences.map((sentence) => el("li", {}, sentence)),
  );
  return choose(
    t("Is this right?"),
    [list],
    [
      [false, t("Go back")],
      [true, t("Save anyway")],
    ],
  );
}
