/** The pad, kept up to date. Hands wait in the browser's storage until the server has them. */

import { ApiError, api, newId } from "../api.js";
import { pref, setPref } from "../prefs.js";
import { connect } from "../socket.js";
import { foresee, inForce } from "./model.js";

/** @typedef {import("./model.js").Pad} Pad */
/** @typedef {import("./model.js").Asked} Asked */
/** @typedef {import("./model.js").Change} Change */
/**
 * What to send in place of a change that was refused: another, or nothing.
 * @typedef {(change: Change, error: ApiError, pad: Pad) => Promise<Change | null>} Settle
 */

const RETRY = 3000;
const HAND_CHANGES = ["add", "correct", "delete"];

export class LivePad {
  /** @param {Pad} saved @param {() => void} onChange @param {Settle} settle */
  constructor(saved, onChange, settle) {
    this.saved = saved;
    this.onChange = onChange;
    this.settle = settle;
    this.path = `/api/pads/${saved.id}`;
    this.away = false;
    /** Why the pad can't be reached any more. @type {ApiError | undefined} */
    this.gone = undefined;
    this.sending = false;
    this.retry = 0;
  }

  connect() {
    connect(`${this.path}/socket`, {
      onState: (pad) => this.take(pad),
      onStatus: (status, error) => {
        this.away = status !== "live";
        if (status === "gone") this.gone = error;
        if (status === "live") this.flush();
        this.onChange();
      },
    });
    addEventListener("storage", () => this.onChange()); // another tab has this pad open too
    this.flush();
  }

  /** The pad to show. */
  get pad() {
    return foresee(this.saved, this.waiting);
  }

  /** Read anew each time, so that two tabs share one list. @returns {Asked[]} */
  get waiting() {
    return pref(`pad.${this.saved.id}.waiting`, []);
  }

  set waiting(list) {
    setPref(`pad.${this.saved.id}.waiting`, list);
    this.onChange();
  }

  /** The change that Undo would take back. */
  get last() {
    const { waiting } = this;
    return waiting.length ? (inForce(waiting).pop() ?? null) : this.saved.last;
  }

  /** A change to a hand always goes through. Any other needs the server now. @param {Change} change */
  async send(change) {
    const asked = { id: newId(), change };
    const { waiting } = this;
    if (HAND_CHANGES.includes(change.do) || waiting.some(({ id }) => id === change.of)) {
      this.waiting = [...waiting, asked];
      this.flush();
    } else {
      this.take(await api("POST", `${this.path}/changes`, asked));
    }
    return asked;
  }

  /** @private @param {Pad} pad */
  take(pad) {
    if (pad.seq >= this.saved.seq) this.saved = pad;
    this.onChange();
  }

  /** Send what waits, in order. The ids make it safe to send anything twice. @private */
  async flush() {
    if (this.sending || this.gone) return;
    this.sending = true;
    clearTimeout(this.retry);
    try {
      while (this.waiting.length) await this.deliver(this.waiting[0]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.retry = setTimeout(() => this.flush(), RETRY);
    }
    this.sending = false;
    this.onChange();
  }

  /** @private @param {Asked} asked */
  async deliver(asked) {
    try {
      const pad = await api("POST", `${this.path}/changes`, asked);
      if (pad.seq >= this.saved.seq) this.saved = pad;
      this.waiting = this.waiting.filter(({ id }) => id !== asked.id);
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing || error.status >= 500) throw error;
      this.take(await api("GET", this.path));
      const undone = this.waiting.some(({ change }) => change.of === asked.id);
      this.replace(asked, undone ? null : await this.settle(asked.change, error, this.saved));
    }
  }

  /** Later hands then follow whichever hand took the refused one's place. @private @param {Asked} asked @param {Change | null} change */
  replace({ id, change: refused }, change) {
    const { hands } = this.saved;
    const heir = change?.key ?? hands[hands.length - 1]?.key ?? null;
    this.waiting = this.waiting.flatMap((other) => {
      if (other.id === id) return change ? [{ id, change }] : [];
      if (other.change.of === id && !change) return [];
      const follows = refused.do === "add" && other.change.after === refused.key;
      return [follows ? { ...other, change: { ...other.change, after: heir } } : other];
    });
  }
}
