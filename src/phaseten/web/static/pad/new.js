/** Starting a pad: from names, from a game on paper, or from a file. */

import { api } from "../api.js";
import { avatar } from "../avatars.js";
import { iconButton, select, toggle } from "../controls.js";
import { byId, el, fill, pageData } from "../dom.js";
import { RulesPicker } from "../setup/rules-picker.js";
import { t } from "../texts.js";
import { succeeds } from "./choose.js";
import { nameInput, startFields } from "./start-fields.js";

/** @typedef {import("./model.js").Start} Start */

const FEWEST_LINES = 3;
const MOST_PLAYERS = 8;
const MOST_BYTES = 2 ** 20;

const { names, choices, chosen } = pageData();
const go = /** @type {HTMLButtonElement} */ (byId("go"));
const file = /** @type {HTMLInputElement} */ (byId("file"));
const list = byId("names");
const dealerField = el("div");
const picker = new RulesPicker(choices, chosen, async (next) => {
  ruled = next;
  drawNames();
  return true;
});

/** @type {Start[]} */
let players = names.map(newPlayer);
let fromPaper = false;
/** @type {import("../setup/rules-picker.js").Chosen} */
let ruled = chosen;
/** @type {Start | null} */
let dealer = null;

/** @param {string} name @returns {Start} */
function newPlayer(name) {
  return { name, score: 0, done: [] };
}

function named() {
  return players.filter(({ name }) => name.trim());
}

function drawNames() {
  fill(list, players.map(line));
  follow();
}

/** Keep an empty line at the end, and whatever else depends on the names. */
function follow() {
  while (
    players.length < FEWEST_LINES ||
    (players.length < MOST_PLAYERS && players[players.length - 1].name.trim())
  ) {
    players.push(newPlayer(""));
    list.append(line(players[players.length - 1], players.length - 1));
  }
  const seated = named();
  /** @type {[Start | null, string][]} */
  const options = seated.map((player) => [player, player.name]);
  const first = seated.find((player) => player === dealer) ?? seated[seated.length - 1];
  const choose = (/** @type {Start | null} */ player) => (dealer = player);
  fill(dealerField, seated.length > 1 && select(t("Who deals first?"), options, first, choose));
  const { query } = ruled;
  byId("blank").setAttribute(
    "href",
    `/pad/blank.pdf?${query}&players=${Math.max(seated.length, 6)}`,
  );
  byId("cards").setAttribute("href", `/pad/cards.pdf?${query}`);
}

/** @param {Start} player @param {number} seat */
function line(player, seat) {
  const label = t("Player {number}", { number: seat + 1 });
  const input = nameInput(player, {
    "aria-label": label,
    placeholder: label,
    enterkeyhint: "next",
  });
  const face = el("span");
  const remove = () => {
    players = players.filter((other) => other !== player);
    drawNames();
  };
  const cross = iconButton("close", t("Remove player {number}", { number: seat + 1 }), remove);
  const node = el(
    "li.stack.tight",
    { "aria-label": label },
    el("div.row", {}, face, input, cross),
    fromPaper && startFields(player, ruled),
  );
  const show = () => {
    fill(face, avatar(player.name.trim() || String(seat + 1), { seat }));
    node.classList.toggle("unnamed", !player.name.trim());
  };
  input.addEventListener("input", () => {
    show();
    follow();
  });
  // Enter goes on to the next name. On an empty line, it starts the pad.
  input.addEventListener("keydown", (event) => {
    const next = node.nextElementSibling?.querySelector("input");
    if (event.key !== "Enter" || !next || !input.value.trim()) return;
    event.preventDefault();
    next.focus();
  });
  show();
  return node;
}

/** @param {string} path @param {unknown} body */
async function open(path, body) {
  const { id } = await api("POST", path, body);
  location.assign(`/p/${id}`);
}

byId("setup").addEventListener("submit", async (event) => {
  event.preventDefault();
  go.disabled = true;
  await picker.settled;
  const seated = named();
  const first = dealer ? seated.indexOf(dealer) : -1;
  const pad = {
    players: seated.map((player) => (fromPaper ? player : newPlayer(player.name))),
    rules: ruled.rules,
    dealer: first >= 0 && first < seated.length - 1 ? first : null,
  };
  go.disabled = await succeeds(open("/api/pads", pad));
});

file.addEventListener("change", async () => {
  const problem = byId("import-problem");
  fill(problem);
  try {
    // One byte past the limit is enough for the server to say so.
    if (file.files?.length) await open("/api/pads/import", file.files[0].slice(0, MOST_BYTES + 1));
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    fill(problem, el("strong", {}, t("Nothing was imported.")), " ", message);
    problem.scrollIntoView({ block: "nearest" });
  }
  file.value = "";
});

fill(
  byId("options"),
  dealerField,
  toggle(t("Take over a game from paper"), fromPaper, (on) => {
    fromPaper = on;
    drawNames();
  }),
);
byId("rules").append(picker.node);
drawNames();
if (!names.length) list.querySelector("input")?.focus();
go.disabled = false;
addEventListener("pageshow", () => (go.disabled = false));
