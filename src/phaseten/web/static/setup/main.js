/** The set-up page: for a game on this device, or for a table that others join by a link. */

import { api } from "../api.js";
import { byId, fill, pageData } from "../dom.js";
import { complain } from "../sheet.js";
import { Players } from "./players.js";
import { RulesPicker } from "./rules-picker.js";
import { tableSettings } from "./table-settings.js";

const { choices, chosen, setup, bot_names } = pageData();
const go = /** @type {HTMLButtonElement} */ (byId("go"));
const other = /** @type {HTMLAnchorElement} */ (byId("other-way"));

const picker = new RulesPicker(choices, chosen, async ({ query, phases }) => {
  // The address keeps the rules through a reload, and the other way to play gets them too.
  history.replaceState(null, "", `?${query}`);
  other.search = query;
  players?.setPhases(phases.length);
  return true;
});
const players = setup.invite
  ? null
  : new Players(byId("seats"), setup.players, bot_names, chosen.phases.length);

byId("rules").append(picker.node);
fill(
  byId("table-settings"),
  tableSettings(setup, (changes) => Object.assign(setup, changes)),
);

byId("setup").addEventListener("submit", async (event) => {
  event.preventDefault();
  go.disabled = true;
  if (setup.invite) setup.players[0].name = /** @type {HTMLInputElement} */ (byId("name")).value;
  try {
    await picker.settled;
    const { id } = await api("POST", "/api/setups", { ...setup, rules: picker.chosen.rules });
    location.assign(`/t/${id}`);
  } catch (error) {
    complain(error);
    go.disabled = false;
  }
});

go.disabled = false;
addEventListener("pageshow", () => (go.disabled = false));
