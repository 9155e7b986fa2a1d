/** Who plays in a game on this device: the seats of the set-up page, and the sheets that edit them. */

import { field } from "../controls.js";
import { el, refill } from "../dom.js";
import { icon } from "../icons.js";
import { openSheet } from "../sheet.js";
import { t } from "../texts.js";
import {
  emptyTile,
  headStartPicker,
  levelPicker,
  MOST_SEATS,
  nameForm,
  nameInput,
  seatTile,
} from "./seats.js";

/** @typedef {{name: string, level: string | null, start: number}} Player A bot has a level. */

export class Players {
  /**
   * @param {HTMLElement} list
   * @param {Player[]} players The first is whoever sets the game up.
   * @param {Record<string, string[]>} botNames For each level, in the order in which they are given.
   * @param {number} phases How many the game has.
   */
  constructor(list, players, botNames, phases) {
    this.list = list;
    this.players = players;
    this.botNames = botNames;
    this.phases = phases;
    this.setPhases(phases);
  }

  /** A head start can't lie past the last phase. @param {number} phases */
  setPhases(phases) {
    this.phases = phases;
    for (const player of this.players) player.start = Math.min(player.start, phases);
    this.draw();
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { name, level } = this.players[seat];
    const botsBefore = this.players.slice(0, seat).filter((other) => other.level).length;
    return level ? this.botNames[level][botsBefore] : name || t("You");
  }

  draw() {
    const tiles = this.players.map((player, seat) => {
      const note = player.name && (seat ? t("On this device") : t("You"));
      const look = { ...player, name: this.nameOf(seat), seat, note };
      return seatTile(look, () => this.edit(seat));
    });
    const room = this.players.length < MOST_SEATS;
    refill(this.list, tiles, room && emptyTile(t("Add a player"), () => this.add()));
  }

  add() {
    /** @param {string} name @param {string | null} level */
    const seat = (name, level) => {
      this.players.push({ name, level, start: 1 });
      sheet.close();
      this.draw();
    };
    const person = { label: t("A person on this device"), button: t("Add") };
    const sheet = openSheet({
      title: t("Add a player"),
      body: [
        levelPicker(null, (level) => seat("", level)),
        nameForm(person, (name) => seat(name, null)),
      ],
    });
  }

  /** @param {number} seat */
  edit(seat) {
    const player = this.players[seat];
    /** @param {string} level */
    const setLevel = (level) => {
      player.level = level;
      sheet.close();
    };
    const input = nameInput(player.name, { oninput: () => (player.name = input.value.trim()) });
    const remove = () => {
      this.players.splice(seat, 1);
      sheet.close();
    };
    const removable = seat > 0 && this.players.length > 2;
    const sheet = openSheet({
      title: this.nameOf(seat),
      body: [
        player.level ? levelPicker(player.level, setLevel) : field(t("Name"), input),
        headStartPicker(player.start, this.phases, (start) => (player.start = start)),
      ],
      actions: [
        el(
          "button.button.danger",
          { onclick: remove, hidden: !removable },
          icon("trash"),
          t("Remove"),
        ),
        el("button.button", { onclick: () => sheet.close() }, t("Done")),
      ],
      onClose: () => this.draw(),
    });
  }
}
