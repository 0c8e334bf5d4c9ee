import { api, reasonOf } from "../lib/api.js";
import { say } from "./notices.js";
import { backToProject } from "./project.js";

/** @import { Live } from "./live.js" */
/** @import { Button } from "./types.js" */

/** Asking for the game after a finished one, and answering when someone else has asked. */
export class Rematch {
  #declined = false;

  /** @param {Live} live */
  constructor(live) {
    this.live = live;
  }

  get #info() {
    return this.live.table.payload.table;
  }

  /** Whether someone on another device is waiting for this one's answer. */
  get isAsked() {
    const { rematch, rematch_by: asker, seat } = this.#info;
    const elsewhere = typeof asker === "number" && !this.live.links.some((link) => link.seat === asker);
    return Boolean(rematch) && elsewhere && seat !== null && !this.#declined;
  }

  get news() {
    if (this.#declined) return "You turned the rematch down.";
    return this.isAsked ? `${this.live.table.name(Number(this.#info.rematch_by))} has asked for a rematch.` : "";
  }

  /** @returns {Button[]} */
  get buttons() {
    const { rematch, seat, seats, occasion, game, project } = this.#info;
    if (project) return [{ label: "Back to the Workshop", act: () => backToProject(project), primary: true }];
    if (occasion && seat !== null) {
      const won = this.live.table.view.winners.includes(seat);
      const back = won ? "Collect your prize" : "Back to the rivals";
      const [label, address] =
        occasion === "ladder" ? [back, `/collection/${game}`] : ["Play a full game", `/#play=${game}`];
      return [{ label, act: () => location.assign(address), primary: true }];
    }
    if (seat === null || this.#declined) {
      return rematch ? [{ label: "See the rematch", act: () => location.assign(`/t/${rematch}`) }] : [];
    }
    const ask = seats.length === 1 ? "Play again" : "Rematch";
    const label = this.isAsked ? "Accept" : rematch ? "Go to the rematch" : ask;
    const go = { label, act: () => this.#go(), primary: true };
    return this.isAsked ? [go, { label: "No thanks", act: () => this.#decline() }] : [go];
  }

  async #go() {
    const answer = await this.live.call("POST", "rematch");
    if (answer) location.assign(`/t/${answer.id}`);
  }

  /** Freeing the seats tells the others not to wait. */
  async #decline() {
    const id = String(this.#info.rematch);
    try {
      for (const { seat, token } of this.live.session.held) {
        // With 401, the host has freed it already.
        await api(`/api/tables/${id}/seats/${seat}`, { method: "DELETE", token }).catch((error) => {
          if (error.status !== 401) throw error;
        });
      }
    } catch (error) {
      return say(reasonOf(error));
    }
    this.#declined = true;
    this.live.refresh();
  }
}
