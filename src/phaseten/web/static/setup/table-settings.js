/** The host's choices that are no rules of the game: hints and the turn timer. */

import { select, toggle } from "../controls.js";
import { t, tn } from "../texts.js";

/** @typedef {{hints: boolean, timer: number}} TableSettings */

const TIMERS = [15, 30, 60, 120, 300];

/** @param {number} seconds */
export function duration(seconds) {
  return seconds % 60
    ? tn("{n} second", "{n} seconds", seconds)
    : tn("{n} minute", "{n} minutes", seconds / 60);
}

/** @param {TableSettings} settings @param {(changes: Partial<TableSettings>) => void} change */
export function tableSettings({ hints, timer }, change) {
  /** @type {[number, string][]} */
  const timers = [...new Set([0, ...TIMERS, timer])].map((seconds) => [
    seconds,
    seconds ? t("{time}, then a bot plays the turn", { time: duration(seconds) }) : t("Off"),
  ]);
  const note = t("Players can ask the coach for a good move.");
  return [
    toggle(t("Hints"), hints, (on) => change({ hints: on }), note),
    select(t("Turn timer"), timers, timer, (seconds) => change({ timer: seconds })),
  ];
}
