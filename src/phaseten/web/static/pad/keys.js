/** Three ways to give a player's points: pick them, type them, or count the cards left. */

import { card } from "../cards.js";
import { segments } from "../controls.js";
import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { pref, setPref } from "../prefs.js";
import { t } from "../texts.js";

/**
 * @typedef {object} Target The points of whichever player is being entered.
 * @property {() => string} get
 * @property {(points: string) => void} set
 * @property {() => void} next
 */
/** @typedef {{low: number, high: number, skip: number, wild: number}} Points */

const PICKS = 23;
export const MOST_DIGITS = 5;

export class Keys {
  /** @param {Points} points @param {Target} target */
  constructor(points, target) {
    this.points = points;
    this.target = target;
    /** What was keyed in for this player so far. A first key replaces the old points. @type {number[]} */
    this.keyed = [];
    this.node = el("div.entry-keys");
    const picks = Object.values(points).every((value) => value % 5 === 0);
    /** @type {[string, string][]} */
    this.ways = [
      ["pick", t("Pick")],
      ["type", t("Type")],
      ["count", t("Count cards")],
    ];
    if (!picks) this.ways.shift();
    const way = pref("pad.way", "pick");
    this.way = this.ways.some(([name]) => name === way) ? way : "type";
    this.keys = el("div.keys", { role: "group", "aria-label": t("Points") });
    this.tabs = segments(t("How to enter points"), this.ways, this.way, (chosen) => {
      setPref("pad.way", chosen);
      this.way = chosen;
      this.reset();
    });
    this.tabs.querySelector(".label")?.classList.add("unseen");
    this.node.append(this.tabs, this.keys);
    this.shown = "";
    this.counted = el("output.counted");
    this.reset();
  }

  /** Begin with another player. */
  reset() {
    this.keyed = [];
    fill(this.counted, t("Tap each card that is left."));
    this.show(this.way);
  }

  /** @private @param {string} way */
  show(way) {
    if (way === this.shown) return;
    this.shown = way;
    this.keys.dataset.way = way;
    fill(this.keys, way === "pick" ? this.picks() : way === "type" ? this.digits() : this.cards());
  }

  /** @private */
  picks() {
    const values = Array.from({ length: PICKS }, (_, place) => String(place * 5));
    const pick = (/** @type {string} */ value) => () => {
      this.target.set(value);
      this.target.next();
    };
    const more = key("…", () => this.show("type"), t("Another number"));
    return [...values.map((value) => key(value, pick(value))), more];
  }

  /** @private */
  digits() {
    /** @param {number[]} keyed */
    const type = (keyed) => {
      this.keyed = keyed.slice(0, MOST_DIGITS);
      this.target.set(keyed.length ? String(Number(this.keyed.join(""))) : "");
    };
    /** @param {number} value */
    const digit = (value) => key(String(value), () => type([...this.keyed, value]));
    const erase = () => type([...this.target.get()].map(Number).slice(0, -1));
    return [
      ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit),
      key(icon("backspace"), erase, t("Erase")),
      digit(0),
      key(t("Next"), this.target.next),
    ];
  }

  /** @private */
  cards() {
    /** @param {number[]} keyed */
    const count = (keyed) => {
      this.keyed = keyed;
      fill(this.counted, keyed.join(" + ") || "0");
      this.target.set(String(keyed.reduce((sum, value) => sum + value, 0)));
    };
    const { low, high, skip, wild } = this.points;
    /** @type {[string, string, number][]} */
    const kinds = [
      ["B7", "1–9", low],
      ["R11", "10–12", high],
      ["S", t("Skip"), skip],
      ["W", t("Wild"), wild],
    ];
    const cards = kinds.map(([code, name, value]) => {
      const face = el("span", { "aria-hidden": true }, card(code));
      const parts = [face, el("span.small", {}, name), el("strong", {}, `+${value}`)];
      return el("button.button.card-key", { onclick: () => count([...this.keyed, value]) }, parts);
    });
    const next = () => {
      if (!this.target.get()) this.target.set("0");
      this.target.next();
    };
    const erase = key(icon("backspace"), () => count(this.keyed.slice(0, -1)), t("Erase"));
    return [...cards, erase, this.counted, key(t("Next"), next)];
  }
}

/** @param {string | Node} face @param {() => void} onclick @param {string} [label] */
function key(face, onclick, label) {
  return el("button.button", { onclick, "aria-label": label }, face);
}
