// On a device that is passed round, the cover over the hand until its owner asks to see it.

import { byId, el, fill, nameTag } from "../dom.js";
import { t } from "../texts.js";
import { faceOf } from "./seats.js";
import { isCovered, isMyTurn, state, uncover, watch } from "./state.js";

export function showCover() {
  const cover = byId("cover");
  watch(() => {
    const { view, seats } = state.table;
    const seat = Number(view.seat);
    const picture = isCovered() ? `${seat} ${isMyTurn()}` : "";
    if (cover.dataset.picture === picture) return;
    cover.dataset.picture = picture;
    cover.hidden = !picture;
    if (!picture) return fill(cover);
    const text = isMyTurn() ? t("It is your turn.") : t("You are next on this device.");
    const button = el("button.button.primary.big", { onclick: uncover }, t("Show my cards"));
    const who = el("div", {}, nameTag(seats[seat].name), el("p.soft", {}, text));
    fill(cover, el("div.row", {}, faceOf(seats[seat], seat), who), button);
    if (document.documentElement.dataset.keys) button.focus();
  });
}
