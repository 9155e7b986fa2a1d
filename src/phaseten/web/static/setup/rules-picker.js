/** Choosing the rules: presets first, then the list of phases and each single rule behind them. */

import { api } from "../api.js";
import { field, segments, select } from "../controls.js";
import { el, refill } from "../dom.js";
import { icon } from "../icons.js";
import { shareSheet } from "../share.js";
import { complain } from "../sheet.js";
import { t } from "../texts.js";
import { editPhases } from "./phase-editor.js";

/** @typedef {Record<string, any>} Rules */
/** @typedef {{value: unknown, title: string, text: string}} Value */
/**
 * @typedef {object} Choices All that can be chosen, in the reader's words (web/rule_choices.py).
 * @property {{key: string, title: string, text: string, rules: Rules}[]} presets
 * @property {(Value & {count: number})[]} lists
 * @property {[name: string, values: Value[]][]} single
 * @property {Record<string, string>} names
 * @property {Rules} classic
 */
/**
 * @typedef {object} Chosen One set of rules, as the server describes it.
 * @property {Rules} rules Every field.
 * @property {string | null} preset
 * @property {string[]} phases
 * @property {string[]} differences
 * @property {string} query What a link to these rules ends in.
 */

export class RulesPicker {
  /**
   * @param {Choices} choices @param {Chosen} chosen
   * @param {(chosen: Chosen) => Promise<boolean>} accept Hears of each change, and may refuse it.
   */
  constructor(choices, chosen, accept) {
    this.choices = choices;
    this.chosen = chosen;
    this.accept = accept;
    /** Resolves once every change so far has been judged. */
    this.settled = Promise.resolve();
    this.presets = el("div.tiles", { role: "group", "aria-label": t("Presets") });
    this.summary = el("ul.bullets.small");
    this.single = el("div.stack.single-rules");
    const fold = el("details.fold", {}, el("summary", {}, t("House rules")), this.single);
    // The summary comes last, so that a new sentence never moves a control under the finger.
    this.node = el("div.stack.tight", {}, this.presets, fold, this.summary);
    this.draw();
  }

  /** Changes are judged one after another, so quick taps all count. @param {Rules} changes */
  change(changes) {
    this.settled = this.settled.then(async () => {
      try {
        const next = await api("POST", "/api/rules", { ...this.chosen.rules, ...changes });
        if (await this.accept(next)) this.chosen = next;
      } catch (error) {
        complain(error);
      }
      this.draw();
    });
  }

  draw() {
    const { preset, differences } = this.chosen;
    refill(this.presets, this.presetTiles());
    this.summary.hidden = preset !== null;
    refill(
      this.summary,
      differences.map((sentence) => el("li", {}, sentence)),
    );
    refill(this.single, this.phaseControls(), this.singleRules(), this.deck(), this.sharing());
  }

  presetTiles() {
    return this.choices.presets.map(({ key, title, text, rules }) =>
      el(
        "button.tile",
        {
          "aria-pressed": key === this.chosen.preset,
          "data-focus": key,
          onclick: () => this.change(rules),
        },
        el("span", {}, el("strong", {}, title), el("span.soft.small", {}, text)),
      ),
    );
  }

  phaseControls() {
    const { rules, phases } = this.chosen;
    const own = Array.isArray(rules.phases);
    /** @type {[unknown, string][]} */
    const lists = this.choices.lists.map(({ value, title }) => [value, title]);
    if (own) lists.push([rules.phases, t("Your own phases")]);
    const label = this.choices.names.phases;
    const list = select(label, lists, rules.phases, (value) => this.change({ phases: value }));
    const onclick = async () => {
      const edited = await editPhases(phases, { wilds: rules.wilds, skips: rules.skips });
      if (edited) this.change({ phases: edited });
    };
    const edit = el("button.button", { onclick, "data-focus": "edit" }, icon("edit"), t("Edit"));
    const form = el("div.field-form", {}, list, edit);
    return el("div.field", {}, form, sentence(this.choices.lists, rules.phases));
  }

  singleRules() {
    return this.choices.single.map(([name, values]) => {
      const chosen = this.chosen.rules[name];
      const control = segments(
        this.choices.names[name],
        values.map(({ value, title }) => [value, title]),
        chosen,
        (value) => this.change({ [name]: value }),
      );
      control.append(sentence(values, chosen));
      return control;
    });
  }

  deck() {
    const { rules } = this.chosen;
    /** @param {string} name */
    const count = (name) => {
      const most = this.choices.classic[name];
      /** @type {[number, string][]} */
      const options = Array.from({ length: most + 1 }, (_, n) => [most - n, String(most - n)]);
      return select(this.choices.names[name], options, rules[name], (n) =>
        this.change({ [name]: n }),
      );
    };
    /** @param {string} name @param {string} label */
    const worth = (name, label) => {
      const attributes = { value: rules.points[name], inputmode: "numeric", "data-focus": name };
      const input = el("input.input", attributes);
      input.addEventListener("change", () => {
        const points = /^\d+$/.test(input.value.trim()) ? Number(input.value) : input.value;
        this.change({ points: { ...this.chosen.rules.points, [name]: points } });
      });
      return field(label, input);
    };
    return [
      el("div.side-by-side", {}, count("wilds"), count("skips")),
      el(
        "fieldset.points",
        {},
        el("legend.label", {}, t("Points for a card left in the hand")),
        el(
          "div.side-by-side",
          {},
          worth("low", "1–9"),
          worth("high", "10–12"),
          worth("skip", t("Skip")),
          worth("wild", t("Wild")),
        ),
      ),
    ];
  }

  sharing() {
    const onclick = () =>
      shareSheet({
        title: t("Share these rules"),
        text: t("Whoever opens this link can start a game with the same rules."),
        path: `/new?${this.chosen.query}`,
      });
    const attributes = { onclick, "data-focus": "share" };
    return el("button.button", attributes, icon("link"), t("Share these rules"));
  }
}

/** What the chosen value means. @param {Value[]} values @param {unknown} chosen */
function sentence(values, chosen) {
  return el("p.soft.small", {}, values.find(({ value }) => value === chosen)?.text);
}
