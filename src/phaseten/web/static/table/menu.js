// The table's menu, its settings, and the rules in force.

import { segments, toggle } from "../controls.js";
import { el } from "../dom.js";
import { lookControls, pref, setPref } from "../prefs.js";
import { ask, openSheet } from "../sheet.js";
import { t, tn } from "../texts.js";
import { openKeys } from "./keys.js";
import { act } from "./link.js";
import { openTableInWords } from "./narrator.js";
import { leave, openList, shareSeat } from "./players.js";
import { state } from "./state.js";

const TIMERS = [0, 30, 60, 120];

export function openMenu() {
  const { view, is_host, can_take_over } = state.table;
  const seat = view.step === "over" ? null : view.seat;
  openList(t("Menu"), [
    ["settings", t("Settings"), openSettings],
    ["book", t("Rules at this table"), openRules],
    ["tv", t("Show the table on a TV or to onlookers"), shareTable],
    seat !== null && ["phone", t("Move my seat to another device"), () => shareSeat(seat)],
    ["list", t("The table in words"), openTableInWords],
    ["keyboard", t("Keyboard"), openKeys],
    can_take_over && ["crown", t("Take over as host"), () => act("take_over")],
    seat !== null && is_host && ["flag", t("End the game now"), endEarly],
    seat !== null && ["leave", t("Leave this game for good"), () => leave(seat)],
    ["home", seat === null ? t("Home") : t("Home (the game is kept)"), "/"],
  ]);
}

async function shareTable() {
  const { shareSheet } = await import("../share.js");
  const text = t("This page shows the table and nobody's hand.");
  shareSheet({ title: t("Watch this table"), path: `/t/${state.table.id}/tv`, text });
}

async function endEarly() {
  const text = t("The hand in play doesn't count, and the standings decide who wins.");
  const question = { title: t("End the game now?"), text, yes: t("End the game"), danger: true };
  if (await ask(question)) await act("end");
}

export function openRules() {
  const { id, differences, settings } = state.table;
  const rules = [
    ...(differences.length ? differences : [t("This table plays by the classic rules.")]),
    settings.hints ? t("Everyone may ask for hints.") : t("Hints are off for everyone."),
    settings.timer > 0 &&
      tn("A turn lasts at most {n} second.", "A turn lasts at most {n} seconds.", settings.timer),
  ];
  openSheet({
    title: t("Rules at this table"),
    body: el(
      "ul.list.story",
      {},
      rules.map((text) => text && el("li", {}, text)),
    ),
    actions: [el("a.button", { href: `/t/${id}/rules` }, t("Read all the rules"))],
  });
}

/** @param {string} label @param {string} name @param {string} [note] */
function preference(label, name, note) {
  return toggle(label, pref(name, true), (on) => setPref(name, on), note);
}

function openSettings() {
  const { mine, seats, is_host, settings } = state.table;
  /** @type {[string, string][]} */
  const paces = [
    ["slow", t("Slow")],
    ["normal", t("Normal")],
    ["quick", t("Quick")],
    ["instant", t("Instant")],
  ];
  const seated = mine.length > 0;
  const bots = seats.some(({ kind, stand_in }) => kind === "bot" || stand_in);
  const note = t("Fills the slots of your phase, offers the lay-down and marks cards that fit.");
  openSheet({
    title: t("Settings"),
    body: [
      seated &&
        bots &&
        segments(t("Pace of the bots"), paces, settings.pace, (pace) => act("settings", { pace })),
      seated && preference(t("Help me spot my phase"), "assist", note),
      preference(t("Sounds"), "sound"),
      lookControls(),
      is_host && hostSettings(),
    ],
  });
}

function hostSettings() {
  const { timer, hints } = state.table.settings;
  /** @type {[number, string][]} */
  const timers = [...new Set([...TIMERS, timer])].map((n) => [n, n ? t("{n} s", { n }) : t("Off")]);
  return el(
    "div.stack",
    {},
    el("h3", {}, t("For the whole table")),
    toggle(t("Hints"), hints, (on) => act("settings", { hints: on })),
    segments(t("Turn timer"), timers, timer, (seconds) => act("settings", { timer: seconds })),
  );
}
