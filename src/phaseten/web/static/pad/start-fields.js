/** The fields for where a player starts: a total, and the phases that are behind them. */

import { field, select } from "../controls.js";
import { el } from "../dom.js";
import { t } from "../texts.js";
import { MOST_DIGITS } from "./keys.js";

/** @typedef {import("./model.js").Start} Start */

/** @param {Start} start Changed in place. @param {Record<string, unknown>} [attributes] */
export function nameInput(start, attributes) {
  const input = el("input.input", {
    value: start.name,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "words",
    dir: "auto",
    ...attributes,
  });
  input.addEventListener("input", () => {
    start.name = input.value;
  });
  return input;
}

/** @param {Start} start Changed in place. @param {import("../setup/rules-picker.js").Chosen} chosen */
export function startFields(start, { rules, phases }) {
  const total = el("input.input", {
    value: start.score || "",
    placeholder: "0",
    inputmode: "numeric",
  });
  total.addEventListener("input", () => {
    total.value = total.value.replace(/\D/g, "").slice(0, MOST_DIGITS);
    start.score = Number(total.value);
  });
  const numbers = phases.map((_, index) => index + 1);
  const points = field(t("Points so far"), total);
  if (rules.order === "free") return el("div.stack.tight", {}, points, phaseBoxes(start, numbers));
  /** @param {number} phase */
  const startOn = (phase) => {
    start.done = numbers.slice(0, phase - 1);
  };
  startOn(Math.min(start.done.length + 1, numbers.length));
  /** @type {[number, string][]} */
  const options = numbers.map((number) => [number, String(number)]);
  return el(
    "div.side-by-side",
    {},
    points,
    select(t("On phase"), options, start.done.length + 1, startOn),
  );
}

/** @param {Start} start @param {number[]} numbers */
function phaseBoxes(start, numbers) {
  start.done = start.done.filter((number) => numbers.includes(number));
  const boxes = numbers.map((number) => {
    const box = el("input", { type: "checkbox", checked: start.done.includes(number) });
    box.addEventListener("change", () => {
      start.done = numbers.filter((one) =>
        one === number ? box.checked : start.done.includes(one),
      );
    });
    return el("label", {}, box, el("span", {}, number));
  });
  return el(
    "fieldset",
    {},
    el("legend.label", {}, t("Phases made")),
    el("div.segments.phase-boxes", {}, boxes),
  );
}
