/** A sheet in which a list of phases is put together. The server judges every phase. */

import { api } from "../api.js";
import { field, iconButton } from "../controls.js";
import { el, fill, refill } from "../dom.js";
import { icon } from "../icons.js";
import { openSheet } from "../sheet.js";
import { t } from "../texts.js";
import { buildPhase } from "./phase-builder.js";
import { judgePhases, phaseLine } from "./phases.js";

/** @typedef {import("./phases.js").Phase} Phase */

const MOST_PHASES = 30;

/**
 * Only Cancel throws the edits away: a tap beside the sheet must not cost a long list.
 * @param {string[]} phases The list to start from, such as ["set 3 + set 3", "run 7"].
 * @param {import("./phases.js").Deck} [deck]
 * @returns {Promise<string[] | null>} Null if the list is to stay as it was.
 */
export function editPhases(phases, deck = {}) {
  return new Promise((resolve) => {
    const editor = new Editor(deck, (list) =>
      resolve(list.length && String(list) !== String(phases) ? list : null),
    );
    editor.add(phases);
  });
}

class Editor {
  /** @param {import("./phases.js").Deck} deck @param {(list: string[]) => void} finish */
  constructor(deck, finish) {
    this.deck = deck;
    /** @type {Phase[]} */
    this.phases = [];
    this.list = el("ol.list.phase-list");
    this.problem = el("p.notice.danger", { role: "alert" });
    this.take = el("button.button.primary", { onclick: () => sheet.close() }, t("Use this list"));
    this.adding = this.addingControls();
    const cancel = () => {
      this.phases = [];
      sheet.close();
    };
    const sheet = openSheet({
      title: t("Your own phases"),
      body: [this.wholeListControls(), this.list, this.adding, this.problem],
      actions: [el("button.button", { onclick: cancel }, t("Cancel")), this.take],
      wide: true,
      onClose: () => finish(this.phases.map(({ phase }) => phase)),
    });
  }

  wholeListControls() {
    const random = () =>
      this.change(async () => {
        const count = this.phases.length > 1 ? this.phases.length : 10;
        return api("POST", "/api/phases/random", { ...this.deck, count });
      });
    const clear = () => this.change(async () => []);
    return el(
      "div.row.wrap",
      {},
      el("button.button", { onclick: random }, icon("dice"), t("Random list")),
      el("button.button", { onclick: clear }, icon("trash"), t("Clear")),
    );
  }

  addingControls() {
    const input = el("input.input", {
      placeholder: "run 5 + set 2",
      required: true,
      maxlength: 200,
      autocapitalize: "none",
      spellcheck: "false",
    });
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const added = await this.add([input.value]);
      input.setAttribute("aria-invalid", String(!added));
      if (added) input.value = "";
      (added ? input : this.problem).scrollIntoView({ block: "nearest" });
    };
    const build = () => this.build(this.phases.length);
    const submit = el("button.button", { type: "submit" }, t("Add"));
    return el(
      "div.stack",
      {},
      el("button.button", { onclick: build }, icon("plus"), t("Build a phase")),
      el("form.field-form", { onsubmit }, field(t("Or type one"), input), submit),
    );
  }

  /** @param {string[]} typed */
  add(typed) {
    return this.change(async () => {
      const judged = await judgePhases(typed, this.deck);
      return [...this.phases, ...judged].slice(0, MOST_PHASES);
    });
  }

  /** @param {number} place An existing phase's, or the one after the last. */
  async build(place) {
    const built = await buildPhase(place + 1, this.phases[place]?.phase ?? "set 3", this.deck);
    if (built) this.splice(place, 1, built);
  }

  /** @param {number} place @param {number} count @param {...Phase} phases */
  splice(place, count, ...phases) {
    this.phases.splice(place, count, ...phases);
    this.draw();
  }

  /** @param {() => Promise<Phase[]>} make @returns {Promise<boolean>} Whether it was accepted. */
  async change(make) {
    try {
      this.phases = await make();
      this.draw();
      return true;
    } catch (error) {
      fill(this.problem, /** @type {Error} */ (error).message);
      return false;
    }
  }

  draw() {
    fill(this.problem);
    refill(
      this.list,
      this.phases.map((phase, place) => this.row(phase, place)),
    );
    this.take.disabled = this.phases.length === 0;
    this.adding.hidden = this.phases.length >= MOST_PHASES;
  }

  /** @param {Phase} phase @param {number} place */
  row(phase, place) {
    const number = place + 1;
    const raise = () => this.splice(place - 1, 2, phase, this.phases[place - 1]);
    return phaseLine(
      phase,
      number,
      el(
        "span.phase-tools",
        {},
        iconButton("edit", t("Change phase {number}", { number }), () => this.build(place)),
        iconButton("up", t("Move phase {number} up", { number }), raise, { disabled: !place }),
        iconButton("close", t("Remove phase {number}", { number }), () => this.splice(place, 1)),
      ),
    );
  }
}
