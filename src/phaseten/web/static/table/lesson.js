// The tutorial's guidance. The server holds the deal and says which step is due.

import { byId, el, fill } from "../dom.js";
import { t } from "../texts.js";
import { announce } from "./narrator.js";
import { inText, shown, spoken } from "./sentences.js";
import { state, watch } from "./state.js";

/** Each step's heading and text. @param {string} step @param {string} card The card that it points at. */
function guidance(step, card) {
  /** @type {Record<string, string[]>} */
  const steps = {
    draw: [
      t("Collect your phase"),
      t(
        "You need a set (three of one number) and a run (four in a row). You have two 10s already. Every turn starts with a new card: tap the draw pile.",
      ),
    ],
    discard: [
      t("Three 10s are a set"),
      t(
        "Colours don't matter in a set or a run. Every turn ends with a discard: tap {card}, then the discard pile.",
        { card },
      ),
    ],
    watch: [t("Your rival's turn"), t("Watch what is laid down, and what is thrown away.")],
    take: [
      t("Take what you need"),
      t(
        "Instead of drawing, you may take the top discard. A 7 goes well with your 5 and 6, so take it.",
      ),
    ],
    lay: [
      t("A Wild stands for any card"),
      t("With {card} you have a run of four, and so your whole phase. Lay it down.", {
        card: inText("W"),
      }),
    ],
    hit: [
      t("Now you can hit"),
      t(
        "Once your phase is down, you may add cards to any group. Tap {card}, then your rival's set of 12s.",
        { card },
      ),
    ],
    hit_again: [
      t("Hit as often as you can"),
      t("You can also drag a card. Put {card} on the same set.", { card }),
    ],
    skip: [
      t("A Skip costs a rival a turn"),
      t("End your turn with {card}: tap it, then the discard pile.", { card: inText("S") }),
    ],
    draw_again: [t("You again"), t("Your rival is skipped. Draw a card.")],
    hit_own: [t("Your own groups grow too"), t("Put {card} on your set of 10s.", { card })],
    go_out: [
      t("Go out"),
      t("The hand ends when someone has no cards left. Discard {card}.", { card }),
    ],
    score: [
      t("Points are bad"),
      t(
        "Cards left in a hand count against their holder. Whoever laid down moves on to the next phase, and the first through all phases wins. That is the whole game.",
      ),
    ],
  };
  return steps[step];
}

/** The guidance for the step that is due, if this is a lesson. */
export function lessonNote() {
  const { lesson } = state.table;
  if (!lesson) return null;
  const [heading, text] = guidance(lesson.step, inText(lesson.cards[0] ?? "W"));
  const dots = Array.from({ length: lesson.steps }, (_, at) =>
    el("span", { class: at <= lesson.index && "reached" }),
  );
  return el(
    "div.lesson-note",
    { "data-step": lesson.step },
    el("div.lesson-dots", {}, dots),
    el("h2", {}, heading),
    el("p", {}, shown(text)),
  );
}

export function showLesson() {
  const panel = byId("lesson");
  let told = "";
  watch(() => {
    const { lesson } = state.table;
    panel.hidden = !lesson || lesson.step === "score";
    byId("table").classList.toggle("learning", !panel.hidden);
    if (!lesson || lesson.step === told) return;
    told = lesson.step;
    fill(byId("lesson-step"), panel.hidden ? null : lessonNote());
    announce(spoken(guidance(lesson.step, inText(lesson.cards[0] ?? "W")).join(". ")));
  });
}
